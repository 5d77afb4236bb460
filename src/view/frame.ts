import type { Environment } from '../engine/environment.ts';
import type { Bounds, CellSet } from '../life/cell-set.ts';
import type { Point, Viewport } from './viewport.ts';

/** From this many pixels a cell upward, creatures are sprites. Below it, the board is one texture. */
export const SPRITE_SCALE = 12;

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
