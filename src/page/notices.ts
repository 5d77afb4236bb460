import { messageOf } from '../life/arguments.ts';
import type { Notice } from '../session/display.ts';
import type { Feature, Page } from './page.ts';

/** Shows what the engine has to tell, with whatever the player can do about it. */
export function showNotice(
  { text, error, undoable }: Notice,
  { runner, messages, features }: Pick<Page, 'runner' | 'messages'> & { features: readonly Feature[] },
): void {
  const { simulation } = runner;
  const { generation } = simulation.world;
  if (error) messages.report(error, ...features.flatMap((feature) => feature.offerFor?.(error) ?? []));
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
