import type { JSX } from 'preact';
import { useListener, useLive } from '../panels/live.ts';

interface Props {
  /** The step that is shown, how many there are, and that place in words. */
  readonly read: () => { at: number; length: number; words: string };
  readonly onSeek: (step: number) => void;
}

export function TimelineSlider({ read, onSeek }: Props): JSX.Element {
  const { at = 0, length = 0, words } = useLive(read) ?? {};
  const onInput = useListener((event) => onSeek((event.target as HTMLInputElement).valueAsNumber));
  return (
    <div class="lf-timeline">
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={words}
        max={length}
        value={at}
        onInput={onInput}
      />
      <span aria-hidden="true">{words}</span>
    </div>
  );
}
