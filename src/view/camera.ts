import type { Shape } from '../ecs/world.ts';
import type { Bounds, Point } from '../life/cells/cell-set.ts';
import { MAX_TREE_COORDINATE } from '../life/limits.ts';
import { Grid } from '../life/rules/grid.ts';
import { areaToShow } from './area.ts';

const LARGEST_CELL = 200;
/** Pixels around a fitted board. A small view has none to spare, beyond what the board's edge takes. */
const MARGIN = { roomy: 18, small: 4 };
const SMALL_VIEW = 432;

/** Which part of the board is seen, and how large. Pixels are CSS pixels from the top-left, unless they are the canvas's. */
export class BoardCamera {
  width = 1;
  height = 1;
  /** Pixels a cell. */
  scale = 25;
  /** The canvas's pixels in a CSS pixel. */
  ratio = 1;
  /** The point of the board at the middle of the view. */
  center: Point = { x: 0, y: 0 };
  /** Whether it still shows what was last fitted. If so, a resize fits that again. */
  fitted = true;
  /** Whether the player's panning and zooming are ignored. */
  locked = false;
  /** How far the player has zoomed since the last fitting. */
  magnified = 1;
  /** The scale that a game has set, from which the player zooms. */
  #tracking: number | undefined;
  #area: Bounds = { x: 0, y: 0, width: 1, height: 1 };
  #grid = Grid.plain('dead', 1, 1);

  /** The side of a cell, in the canvas's pixels. */
  get cellSize(): number {
    return this.scale * this.ratio;
  }

  /** A camera that goes on showing what this one shows now. */
  copy(): BoardCamera {
    const { width, height, scale, ratio, center } = this;
    return Object.assign(new BoardCamera(), { width, height, scale, ratio, center });
  }

  /** With `steady`, each cell stays where it is on the screen, and any fitting waits for `refit`. */
  resize(width: number, height: number, steady = false): void {
    const middle = this.toBoard({ x: width / 2, y: height / 2 });
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    if (steady) this.center = middle;
    else this.refit();
  }

  refit(): void {
    if (this.fitted) this.#fitArea();
  }

  /** Shows all of a board, or along a side that has no end, `life` with room around it. */
  fit(shape: Shape, life: Bounds | null): void {
    this.#grid = shape.grid;
    this.#area = areaToShow(shape, life && withRoom(life));
    this.#fitArea();
  }

  /** Zooms so that the point of the board at `about` stays there. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    if (this.locked) return;
    const fixed = this.toBoard(about);
    const largest = Math.max(LARGEST_CELL, this.#tracking ?? this.fittingScale());
    const scale = clamp(this.scale * factor, this.#smallestScale(), largest);
    this.magnified *= scale / this.scale;
    this.scale = scale;
    const moved = this.toBoard(about);
    this.centerOn({ x: this.center.x + fixed.x - moved.x, y: this.center.y + fixed.y - moved.y });
  }

  /** Drags the board by some pixels. */
  pan(dx: number, dy: number): void {
    if (!this.locked)
      this.centerOn({ x: this.center.x - dx / this.scale, y: this.center.y - dy / this.scale });
  }

  /** A bounded board always keeps a corner in view. */
  centerOn({ x, y }: Point): void {
    const limit = (value: number, length: number, pixels: number): number => {
      const slack = (pixels * 0.4) / this.scale;
      return length < Infinity
        ? clamp(value, -slack, length + slack)
        : clamp(value, -MAX_TREE_COORDINATE, MAX_TREE_COORDINATE);
    };
    this.center = { x: limit(x, this.#grid.width, this.width), y: limit(y, this.#grid.height, this.height) };
    this.fitted = false;
  }

  /** Has a point in the middle, as far as that leaves no room around a bounded board. */
  track({ x, y }: Point, { grid: { width, height } }: Shape, cellsAcross: number | undefined): void {
    this.#tracking = cellsAcross && this.width / cellsAcross;
    if (this.#tracking) this.scale = this.#tracking * this.magnified;
    const within = (at: number, length: number, pixels: number): number => {
      const half = Math.min(pixels / this.scale, length) / 2;
      return length === Infinity ? at : clamp(at, half, length - half);
    };
    this.center = { x: within(x, width, this.width), y: within(y, height, this.height) };
    this.fitted = false;
  }

  /** Pans no more than it takes to have a whole cell in view. */
  reveal(cell: Point): void {
    const [x, y] = [this.left(cell.x) / this.ratio, this.top(cell.y) / this.ratio];
    const dx = clamp(x, 0, this.width - this.scale) - x;
    const dy = clamp(y, 0, this.height - this.scale) - y;
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  toBoard({ x, y }: Point): Point {
    return {
      x: this.center.x + (x - this.width / 2) / this.scale,
      y: this.center.y + (y - this.height / 2) / this.scale,
    };
  }

  /** The left edge of column x, in the canvas's pixels. */
  left(x: number): number {
    return ((x - this.center.x) * this.scale + this.width / 2) * this.ratio;
  }

  /** The top edge of row y, in the canvas's pixels. */
  top(y: number): number {
    return ((y - this.center.y) * this.scale + this.height / 2) * this.ratio;
  }

  cellAt(pixel: Point): Point {
    const { x, y } = this.toBoard(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** The cells of a board that are in view, wholly or partly. */
  visible({ grid }: Shape): Bounds {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.width, y: this.height });
    const within = (at: number, length: number): number => (length === Infinity ? at : clamp(at, 0, length));
    const [x, y] = [within(first.x, grid.width), within(first.y, grid.height)];
    return { x, y, width: within(last.x + 1, grid.width) - x, height: within(last.y + 1, grid.height) - y };
  }

  /** The scale at which an area fills the view. */
  fittingScale(area = this.#area): number {
    const margin = Math.min(this.width, this.height) < SMALL_VIEW ? MARGIN.small : MARGIN.roomy;
    const room = (pixels: number): number => Math.max(pixels - 2 * margin, pixels / 2);
    return Math.min(room(this.width) / area.width, room(this.height) / area.height);
  }

  /** Where a game sets the scale, the player cannot zoom out further than it takes to see the whole board. */
  #smallestScale(): number {
    const { endless } = this.#grid;
    if (this.#tracking) return Math.min(this.#tracking, endless ? 2 : this.fittingScale());
    return endless ? 100 / MAX_TREE_COORDINATE : Math.min(2, this.fittingScale() / 4);
  }

  #fitArea(): void {
    const { x, y, width, height } = this.#area;
    this.scale = this.fittingScale();
    this.center = { x: x + width / 2, y: y + height / 2 };
    this.fitted = true;
    this.magnified = 1;
  }
}

function withRoom({ x, y, width, height }: Bounds): Bounds {
  const room = (length: number): number => Math.max(2, length / 10, (20 - length) / 2);
  return {
    x: x - room(width),
    y: y - room(height),
    width: width + 2 * room(width),
    height: height + 2 * room(height),
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function contains({ x, y, width, height }: Bounds, point: Point): boolean {
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}
