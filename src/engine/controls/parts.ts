import { describeValue } from '../../life/arguments.ts';

/** The commands that make up each part of the page that a game may ask for, or do without. */
const PARTS = {
  play: ['play'],
  step: ['step', 'step-back', 'go-to'],
  speed: ['faster', 'slower'],
  restart: ['restart'],
  new: ['new'],
  undo: ['undo', 'redo'],
  tools: [
    'draw',
    'select',
    'pan',
    'library',
    'select-all',
    'copy',
    'cut',
    'paste',
    'delete',
    'turn-left',
    'turn-right',
    'flip-x',
    'flip-y',
    'select-by-key',
  ],
  why: ['lens', 'identify', 'census', 'graph'],
  zoom: ['zoom-in', 'zoom-out', 'fit', 'follow'],
  settings: ['settings'],
  figures: ['figures'],
  files: ['open', 'download-save', 'download-rle', 'download-mc', 'export-png', 'export-gif'],
  boards: ['boards'],
  share: ['share'],
  mute: ['mute'],
  help: ['help'],
};

/** A part of the page that `startGame` can show, and `game.hide` can take away. */
export type Part = keyof typeof PARTS;

export const ALL_PARTS = Object.keys(PARTS) as Part[];

/** The names of the commands in some parts. Throws if one is no part. */
export function commandsIn(parts: readonly Part[], verb: 'show' | 'hide'): string[] {
  return parts.flatMap((part) => {
    if (Object.hasOwn(PARTS, part)) return PARTS[part];
    throw new RangeError(
      `There is no part ${describeValue(part)} to ${verb}. Choose from ${ALL_PARTS.join(', ')}.`,
    );
  });
}
