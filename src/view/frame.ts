import type { Environment } from '../engine/environment.ts';
import type { Bounds, CellSet, Point } from '../life/cells/cell-set.ts';
import type { Viewport } from './camera.ts';

/** What the player's tools draw on top of the board. */
export interface Marks {
  /** Whether to show neighbor counts and eggs. */
  readonly lens?: boolean;
  /** The cell under the pointer or the keyboard cursor. */
  readonly pointed?: Point;
  readonly cursor?: Point;
  readonly selection?: Bounds;
  /** A stamp that has not landed: its cells, and where their (0, 0) is. */
  readonly ghost?: { readonly cells: CellSet; readonly at: Point };
}

/** Everything that one picture of the board is drawn from. */
export interface Frame {
  readonly environment: Environment;
  readonly viewport: Viewport;
  readonly marks: Marks;
  /** The time and the simulation period, in milliseconds. Without it, nothing is animated. */
  readonly motion?: { readonly now: number; readonly period: number };
}

/** From this many pixels a cell upward, a creature reads well. */
export const SPRITE_SCALE = 12;

/** Whether creatures are sprites, and not one texture. A small board on a small screen keeps its sprites, since a game may need them. */
export function showsSprites({ viewport, environment }: Pick<Frame, 'viewport' | 'environment'>): boolean {
  const { width, height } = viewport.visible(environment.world);
  return viewport.scale >= SPRITE_SCALE || (viewport.scale >= SPRITE_SCALE / 2 && width * height <= 1000);
}

/** Where cells fall on the canvas, in its own pixels. */
export class Projection {
  /** The side of a cell. */
  readonly size: number;
  readonly ratio: number;
  /** The cells in view. */
  readonly area: Bounds;
  readonly #corner: Point;

  constructor({ viewport, environment }: Frame, pixelRatio: number) {
    this.size = viewport.scale * pixelRatio;
    this.ratio = pixelRatio;
    this.area = viewport.visible(environment.world);
    this.#corner = viewport.toBoard({ x: 0, y: 0 });
  }

  /** The left edge of column x. */
  left(x: number): number {
    return (x - this.#corner.x) * this.size;
  }

  /** The top edge of row y. */
  top(y: number): number {
    return (y - this.#corner.y) * this.size;
  }
}
