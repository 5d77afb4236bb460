// How a game says what to draw, and what makes a look a right one.
import { refuse } from '../life/arguments.ts';

/** How a sprite is drawn. */
export interface Look {
  /** An image's URL, or SVG text. The creature by default. */
  sprite?: string;
  /** A plain shape in place of a sprite, in the color of `tint`. */
  shape?: 'circle' | 'square';
  /** Words in place of a sprite, in the color of `tint`. `scale` is the height of their line. */
  text?: string | number;
  /** A bar in place of a sprite, filled from 0 to 1 in the color of `tint`. `scale` is its width. */
  bar?: number;
  /** Moves it by some cells from where it would be. */
  offset?: { readonly x?: number; readonly y?: number };
  /** A look with a greater depth is drawn over one with a smaller. 0 by default. */
  depth?: number;
  /** A color such as 0xff0000, multiplied into the sprite. */
  tint?: number;
  /** From 0, invisible, to 1. */
  alpha?: number;
  /** Its size in cells. */
  scale?: number;
  /** Degrees clockwise. */
  angle?: number;
  /** Mirrors it left to right. */
  flip?: boolean;
  /** Says that the sprite is a sheet of frames, numbered from 0 in reading order. */
  sheet?: { readonly columns: number; readonly rows?: number };
  /** The frames of the sheet to show in turn. All of them by default. */
  frames?: readonly number[];
  /** Frames a second. 8 by default. */
  fps?: number;
  /** What a screen reader calls it under the cell cursor, such as "red creature". */
  label?: string;
}

/** A look, or several that are drawn in their order. A list may have gaps, as in `[body, isHurt && bar]`. */
export type Looks = Look | readonly (Look | false | undefined)[];

/** What `onDraw` takes. `draw` puts a look at a place on the board, for this frame. */
export type Drawing = (draw: (look: Looks, x: number, y: number) => void, view: View) => void;

/** The edges of the view, in cells. Whole numbers are the centers of cells. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The side of a cell in CSS pixels. */
  readonly cellSize: number;
}

/** How the board itself is drawn, in colors such as 0xff0000. */
export interface BoardLook {
  color?: number;
  /** The lines between cells and around the board, or false for none. */
  grid?: number | false;
}

/** What part of the board the scene shows. The scene's own coordinates are the canvas's pixels. */
export interface Camera {
  /** The side of a cell in the scene. */
  readonly cellSize: number;
  /** Where a cell's center is in the scene. */
  toScene(x: number, y: number): { x: number; y: number };
  /** Where a point of the scene is on the board, in cells. Whole numbers are the centers of cells. */
  toCells(x: number, y: number): { x: number; y: number };
  /** Brings a cell to the middle of the view. */
  centerOn(x: number, y: number): void;
}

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
