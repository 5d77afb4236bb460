import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../life/arguments.ts';
import { useListener } from '../panels/live.ts';

interface Props {
  /** Names the button. */
  readonly action: string;
  /** Is given a way to read each field by its name. If it throws, the form keeps what was typed, and shows why. */
  readonly submit: (typed: (name: string) => string) => void;
  readonly children: ComponentChildren;
}

export function Form({ action, submit, children }: Props): JSX.Element {
  const [problem, setProblem] = useState('');
  const onSubmit = useListener((event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    try {
      submit((name) => data.get(name) as string);
    } catch (error) {
      setProblem(messageOf(error));
    }
  });
  return (
    <form noValidate onSubmit={onSubmit}>
      {children}
      <p class="lf-form-problem" role="alert">
        {problem || null}
      </p>
      <button class="lf-primary">{action}</button>
    </form>
  );
}

/** A text box with its label. The one that is `first` has the focus when its dialog opens. */
export function Field({
  label,
  first,
  ...input
}: ComponentProps<'input'> & { label: string; first?: boolean }): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <input autocomplete="off" data-first={first || undefined} {...input} />
    </label>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly name: string;
  /** A label for each value. */
  readonly choices: Readonly<Record<string, string>>;
  readonly chosen: string;
}

/** A list to choose from, with its label. */
export function Choice({ label, name, choices, chosen }: ChoiceProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <select name={name}>
        {Object.entries(choices).map(([value, text]) => (
          <option key={value} value={value} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
