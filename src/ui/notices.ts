import type { Notice } from '../engine/controls/display.ts';
import { Overflow } from '../engine/time/fast-forward.ts';
import type { Runner } from '../engine/time/runner.ts';
import { messageOf } from '../life/arguments.ts';
import { downloadPattern } from './files/downloads.ts';
import type { Messages } from './messages.ts';

/** Shows what the engine has to tell, with whatever the player can do about it. */
export function showNotice(
  { text, error, undoable }: Notice,
  { runner, messages }: { runner: Runner; messages: Messages },
): void {
  const { simulation } = runner;
  const { generation } = simulation.world;
  if (error instanceof Overflow)
    messages.report(error, {
      label: 'Download it',
      run: () => downloadPattern(simulation, error.pattern.tree ? 'mc' : 'rle', error.pattern),
    });
  else if (error) messages.report(error);
  else if (undoable) messages.warn(text, { label: 'Undo', run: () => void runner.rewind('undo') });
  else messages.inform(text, () => simulation.world.generation === generation);
}

/** A plugin's broken look or status line fails in every frame. This reports it once. */
export function reportingOnce(report: (error: unknown) => void): (error: unknown) => void {
  let last = '';
  return (error) => {
    if (messageOf(error) !== last) report(error);
    last = messageOf(error);
  };
}
