import type { Bounds, Point } from '../cells/cell-set.ts';
import { MAX_COORDINATE } from '../limits.ts';

/** What lies past the board: nothing alive, another of its sides, or more board. */
export type Edges = 'dead' | 'wrap' | 'none';

/** Golly's letters for a plane, a torus, a Klein bottle, a cross-surface and a sphere. */
export type Surface = 'P' | 'T' | 'K' | 'C' | 'S';

/** How two opposite edges are joined: moved along by `shift`, and perhaps reversed. */
export interface Join {
  readonly twisted: boolean;
  readonly shift: number;
}

const STRAIGHT: Join = { twisted: false, shift: 0 };

/** The cells that there are, and which of them lies past an edge. Along a side that has an end, they count from 0. */
export class Grid {
  readonly surface: Surface;
  /** Each is Infinity where the grid has no end. */
  readonly width: number;
  readonly height: number;
  /** The joins of the top and bottom, which run along x, and of the left and right. */
  readonly alongX: Join;
  readonly alongY: Join;

  constructor(surface: Surface, width: number, height: number, alongX = STRAIGHT, alongY = STRAIGHT) {
    this.surface = surface;
    this.width = width;
    this.height = height;
    this.alongX = alongX;
    this.alongY = alongY;
  }

  /** The grid that the options `edges`, `width` and `height` describe. */
  static plain(edges: Edges, width: number, height: number): Grid {
    return edges === 'none'
      ? new Grid('P', Infinity, Infinity)
      : new Grid(edges === 'wrap' ? 'T' : 'P', width, height);
  }

  get edges(): Edges {
    if (this.width === Infinity && this.height === Infinity) return 'none';
    return this.surface === 'P' ? 'dead' : 'wrap';
  }

  /** Whether it goes on without end in some direction. */
  get endless(): boolean {
    return this.width === Infinity || this.height === Infinity;
  }

  /** Whether its edges and its size say all that there is to say of it. */
  get isPlain(): boolean {
    return this.edges === 'none' || (!this.endless && /^:[PT]\d+,\d+$/.test(this.suffix));
  }

  /** Its canonical spelling at the end of a rule, such as `:K40*,20`. The unbounded plane has none. */
  get suffix(): string {
    return this.edges === 'none' ? '' : this.suffixFor(this.width, this.height);
  }

  /** The spelling of the same kind of grid in another size. */
  suffixFor(width: number, height: number): string {
    const side = (own: number, length: number, { twisted, shift }: Join): string =>
      `${own === Infinity ? 0 : length}${twisted && this.surface === 'K' ? '*' : ''}${shift > 0 ? '+' : ''}${shift || ''}`;
    const sides = [side(this.width, width, this.alongX), side(this.height, height, this.alongY)];
    return `:${this.surface}${this.surface === 'S' && width === height ? width : sides.join()}`;
  }

  /** Where its (0, 0) is in a pattern's coordinates, which have the origin at the center. */
  get corner(): Point {
    return cornerOf(this);
  }

  /** All its cells. */
  get area(): Bounds {
    const [x, y] = [this.width, this.height].map((length) => (length === Infinity ? -MAX_COORDINATE : 0));
    return { x, y, width: x ? 1 - 2 * x : this.width, height: y ? 1 - 2 * y : this.height };
  }

  get areaInPattern(): Bounds {
    const { area, corner } = this;
    return { ...area, x: area.x + corner.x, y: area.y + corner.y };
  }

  /** Its size in words, such as "30 × 20" or "∞ × 20". */
  get size(): string {
    return [this.width, this.height].join(' × ').replaceAll('Infinity', '∞');
  }

  /** Whether (x, y) is within its edges. */
  contains(x: number, y: number): boolean {
    const { width, height } = this;
    return (width === Infinity || (x >= 0 && x < width)) && (height === Infinity || (y >= 0 && y < height));
  }

  /** The cell that (x, y) stands for: itself, the one that a joined edge leads to, or none past a dead edge. */
  cellAt(x: number, y: number): Point | undefined {
    if (this.contains(x, y)) return { x, y };
    if (this.surface === 'P') return undefined;
    if (this.surface === 'S') return this.#onSphere(x, y);
    const { width, height, alongX, alongY } = this;
    const laps = (at: number, length: number): number => (length === Infinity ? 0 : Math.floor(at / length));
    const along = (at: number, length: number, { twisted, shift }: Join, crossings: number): number => {
      // On a twisted side the shift goes the way that Golly runs it, which is not the way that its help draws it.
      const moved = !twisted ? at + crossings * shift : crossings % 2 === 0 ? at : -1 - shift - at;
      return length === Infinity ? moved : moved - laps(moved, length) * length;
    };
    return { x: along(x, width, alongX, laps(y, height)), y: along(y, height, alongY, laps(x, width)) };
  }

  /** The top joins the left, and the bottom the right. Just past a corner is that corner itself. */
  #onSphere(x: number, y: number): Point | undefined {
    const last = this.width - 1;
    const mirrored = (at: number): number => (at < 0 ? -1 - at : at > last ? 2 * last + 1 - at : at);
    const pastBoth = mirrored(x) !== x && mirrored(y) !== y;
    const cell = pastBoth ? { x: mirrored(x), y: mirrored(y) } : { x: mirrored(y), y: mirrored(x) };
    return this.contains(cell.x, cell.y) ? cell : undefined;
  }
}

/** The top-left cell of a box that is centered on the origin, as Golly centers it. */
export function cornerOf({ width, height }: { width: number; height: number }): Point {
  const start = (length: number): number => (length === Infinity ? 0 : 0 - Math.floor(length / 2));
  return { x: start(width), y: start(height) };
}
