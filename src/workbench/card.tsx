import type { JSX } from 'preact';

interface Props {
  readonly image: string | undefined;
  readonly title: string;
  readonly subtitle?: string | null;
  readonly text?: string;
}

/** What a button shows in a list of patterns, rules or objects: a picture, with words beside it. */
export function Card({ image, title, subtitle, text }: Props): JSX.Element {
  return (
    <>
      <img src={image} alt="" />
      <span>
        <strong>{title}</strong>
        {subtitle && <small>{subtitle}</small>}
        {text && <span>{text}</span>}
      </span>
    </>
  );
}
