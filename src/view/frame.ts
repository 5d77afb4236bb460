import type { LookOf } from '../engine/plugins/registry.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { BoardLook } from '../interfaces/looks.ts';
import type { Bounds, CellSet, Point } from '../life/cells/cell-set.ts';
import type { BoardCamera } from './camera.ts';
import type { Graphics } from './layers/rectangles.ts';

/** What the player's tools draw on top of the board. */
export interface Marks {
  /** Whether to show neighbor counts and eggs. */
  readonly lens?: boolean;
  /** The cell under the pointer or the keyboard cursor. */
  readonly pointed?: Point;
  readonly cursor?: Point;
  readonly selection?: Bounds;
  /** The boxes around the objects that were chosen in What it made. */
  readonly found?: readonly Bounds[];
  /** A stamp that is not yet on the board: its cells, and where their (0, 0) is. */
  readonly ghost?: { readonly cells: CellSet; readonly at: Point; readonly outlined?: boolean };
}

/** What the workbench adds to the picture. */
export interface ToolLayers {
  /** The same picture, of a board that has entities for all that is in view. */
  closeUp(frame: Frame): Frame;
  drawMarks(graphics: Graphics, frame: Frame): void;
  /** Sprites to draw over all the others. */
  looks(frame: Frame): LookOf[];
}

/** Everything that one picture of the board is drawn from. */
export interface Frame {
  readonly simulation: Simulation;
  readonly camera: BoardCamera;
  readonly marks: Marks;
  readonly layers?: ToolLayers;
  /** How far it is from the last tick to the next, from 0 to 1. Without it, the last tick is shown. */
  readonly betweenTicks?: number;
  readonly boardLook?: BoardLook;
  /** The time and the simulation period, in milliseconds. Without it, nothing is animated. */
  readonly motion?: { readonly now: number; readonly period: number };
}

/** From this many pixels a cell upward, a creature reads well. */
export const SPRITE_SCALE = 12;

/** Whether creatures are sprites, and not one texture. A small board on a small screen keeps its sprites, since a game may need them. */
export function showsSprites({ camera, simulation }: Pick<Frame, 'camera' | 'simulation'>): boolean {
  const { width, height } = camera.visible(simulation.world);
  return (
    camera.scale >= SPRITE_SCALE ||
    (!simulation.can.look && camera.scale >= SPRITE_SCALE / 3) ||
    (camera.scale >= SPRITE_SCALE / 2 && width * height <= 1000)
  );
}
