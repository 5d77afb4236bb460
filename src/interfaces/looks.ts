// What makes a look a right one.
import { refuse } from '../life/arguments.ts';
import type { Look, Looks } from './plugin.ts';

let checkFields: ((look: Look) => void) | undefined;

/** Takes the closer check that only development has. */
export function supplyLookCheck(check: typeof checkFields): void {
  checkFields = check;
}

export function listOf(looks: Looks | undefined): readonly Look[] {
  if (!looks) return [];
  return Array.isArray(looks) ? looks.filter(Boolean) : [looks as Look];
}

export function checkLook(look: Look): void {
  checkFields?.(look);
  if (look.sheet) checkSheet(look);
}

function checkSheet({ sprite, sheet, frames = [] }: Look): void {
  const { columns = 0, rows = 1 } = sheet ?? {};
  if (!sprite) refuse('sprite of a sheet', sprite, "an image's URL, or SVG text");
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1))
    throw new RangeError('A sheet needs whole numbers of columns and rows, as in { columns: 4 }.');
  const missing = frames.find((frame) => !Number.isInteger(frame) || frame < 0 || frame >= columns * rows);
  if (missing !== undefined) refuse('frame', missing, `a whole number from 0 to ${columns * rows - 1}`);
}
