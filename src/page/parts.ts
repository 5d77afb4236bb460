import { ALL_PARTS, type Part } from '../interfaces/parts.ts';

/** The commands that make up each part of the page that a game may ask for, or do without. */
const PARTS: Record<Part, string[]> = {
  play: ['play'],
  step: ['step', 'step-back', 'go-to'],
  speed: ['faster', 'slower'],
  restart: ['restart'],
  new: ['new'],
  undo: ['undo', 'redo'],
  // Without this one, the workbench adds no editing at all.
  tools: ['draw'],
  why: ['lens', 'identify', 'census', 'graph'],
  zoom: ['zoom-in', 'zoom-out', 'fit', 'follow'],
  settings: ['settings'],
  figures: ['figures'],
  files: ['open', 'download-save', 'download-rle', 'download-mc', 'export-png', 'export-gif'],
  boards: ['boards'],
  share: ['share', 'share-replay'],
  mute: ['mute'],
  help: ['help'],
};

/** What a game's page offers unless the game asks for something else. */
export const USUAL_PARTS: readonly Part[] = ['play', 'restart', 'share', 'mute', 'help'];

/** The names of the commands in all parts but some. */
export function commandsOutside(parts: readonly Part[]): string[] {
  return commandsIn(ALL_PARTS.filter((part) => !parts.includes(part)));
}

/** The names of the commands in some parts. */
export function commandsIn(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => PARTS[part]);
}
