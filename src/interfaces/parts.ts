import { describeValue } from '../life/arguments.ts';

export const ALL_PARTS = [
  'play',
  'step',
  'speed',
  'restart',
  'new',
  'undo',
  'tools',
  'why',
  'zoom',
  'settings',
  'figures',
  'files',
  'boards',
  'share',
  'mute',
  'help',
] as const;

/** A part of the page that `startGame` can show, and `game.hide` can take away. */
export type Part = (typeof ALL_PARTS)[number];

export function checkParts(parts: readonly Part[], verb: 'show' | 'hide'): void {
  for (const part of parts.filter((each) => !ALL_PARTS.includes(each)))
    throw new RangeError(
      `There is no part ${describeValue(part)} to ${verb}. Choose from ${ALL_PARTS.join(', ')}.`,
    );
}
