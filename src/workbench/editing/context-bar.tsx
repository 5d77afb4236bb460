import type { JSX } from 'preact';
import { useLive } from '../../page/panels/live.ts';
import { Group } from '../../page/panels/toolbars.tsx';
import type { Parts } from '../parts.ts';

type Props = Pick<Parts, 'runner' | 'editor' | 'commands'>;

const BUTTONS = {
  Stamp: ['turn-left', 'turn-right', 'flip-x', 'flip-y', 'cancel'],
  Selection: ['copy', 'cut', 'delete', 'identify', 'cancel'],
};

/** The buttons for the stamp or the selection. They make way for a job's. */
export function ContextBar({ runner: { jobs }, editor, commands }: Props): JSX.Element | null {
  const held = useLive(() => !jobs.progress && (editor.stamp ? 'Stamp' : editor.selection && 'Selection'));
  return held ? (
    <div class="lf-context">
      <Group key={held} label={held} commands={commands} names={BUTTONS[held]} />
    </div>
  ) : null;
}
