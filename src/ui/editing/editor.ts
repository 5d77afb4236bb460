import { packOccupied } from '../../ecs/storage/packing.ts';
import { isOnBoard } from '../../ecs/storage/tiles.ts';
import type { EnvironmentDriver } from '../../engine/driver.ts';
import { blankSnapshot } from '../../engine/state/snapshot.ts';
import { CellSet, type Bounds, type Point } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Marks } from '../../view/frame.ts';
import { clamp, type Viewport } from '../../view/camera.ts';

/** What a plain drag does. */
export type Tool = 'draw' | 'select' | 'pan';

/** The player's tools: the pencil, the selection, the stamp and the cell cursor. Every change goes through the driver. */
export class Editor {
  readonly #driver: EnvironmentDriver;
  readonly #viewport: Viewport;
  tool: Tool = 'draw';
  /** The cell under the pointer. */
  hover: Point | undefined;
  /** The keyboard's cell cursor, while it is shown. */
  cursor: Point | undefined;
  /** The cells waiting to be stamped, with their top-left at (0, 0). */
  stamp: CellSet | undefined;
  #stampCenter: Point = { x: 0, y: 0 };
  #selected: { anchor: Point; end: Point } | undefined;

  constructor(driver: EnvironmentDriver, viewport: Viewport) {
    this.#driver = driver;
    this.#viewport = viewport;
  }

  get pointed(): Point | undefined {
    return this.cursor ?? this.hover;
  }

  get selection(): Bounds | undefined {
    if (!this.#selected) return undefined;
    const { anchor, end } = this.#selected;
    const [x, y] = [Math.min(anchor.x, end.x), Math.min(anchor.y, end.y)];
    return { x, y, width: Math.abs(end.x - anchor.x) + 1, height: Math.abs(end.y - anchor.y) + 1 };
  }

  get marks(): Marks {
    const { pointed, cursor, selection, stamp } = this;
    return { pointed, cursor, selection, ghost: stamp && { cells: stamp, at: this.#stampCorner(stamp) } };
  }

  /** The pointer is over a cell, or has left the board. */
  point(cell: Point | undefined): void {
    this.hover = cell && this.isOnBoard(cell) ? cell : undefined;
    if (cell) this.#stampCenter = cell;
  }

  isOnBoard({ x, y }: Point): boolean {
    return isOnBoard(this.#driver.environment.world, x, y);
  }

  isOccupied(cell: Point): boolean {
    return this.isOnBoard(cell) && this.#driver.environment.cellAt(cell.x, cell.y).occupied;
  }

  /** Fills or empties a line of cells. Lines with the same `stroke` are one undo. */
  paint(from: Point, to: Point, occupied: boolean, stroke?: object): boolean {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const line = Array.from({ length: steps + 1 }, (_, i) => ({
      x: Math.round(from.x + ((to.x - from.x) * i) / steps),
      y: Math.round(from.y + ((to.y - from.y) * i) / steps),
    }));
    const changing = line.filter((cell) => this.isOnBoard(cell) && this.isOccupied(cell) !== occupied);
    return (
      changing.length === 0 ||
      this.#set(
        changing.map(({ x, y }) => [x, y]),
        occupied,
        stroke,
      )
    );
  }

  /** Empties the board, and pauses it at generation 0. */
  clear(): void {
    const { environment } = this.#driver;
    this.#driver.pause();
    this.#driver.change('board', () => environment.begin(blankSnapshot(environment.settings)));
  }

  select(anchor: Point, end: Point): void {
    this.#selected = { anchor: this.#onto(anchor), end: this.#onto(end) };
  }

  deselect(): void {
    this.#selected = undefined;
  }

  /** The selection under the board's rule, or else the whole board. */
  selectedPattern(): Pattern {
    const { environment } = this.#driver;
    const { selection } = this;
    if (!selection) return environment.toPattern();
    const cells = packOccupied(environment.world).clip(selection);
    return new Pattern(atOrigin(cells), { rule: environment.rule });
  }

  /** Empties the selection, or else the board. */
  delete(): void {
    const { selection } = this;
    if (!selection) return this.clear();
    const cells = packOccupied(this.#driver.environment.world).clip(selection);
    if (cells.population > 0) this.#set(cells, false);
    this.deselect();
  }

  /** Whether some cells would fit on the board, as they are turned. */
  fits({ bounds }: CellSet): boolean {
    const { width, height, edges } = this.#driver.environment;
    return edges === 'none' || !bounds || (bounds.width <= width && bounds.height <= height);
  }

  pickUp(cells: CellSet): void {
    this.stamp = atOrigin(cells);
    this.#stampCenter = this.pointed ?? this.#middle();
    this.deselect();
  }

  /** Turns or flips the stamp. Returns false, and leaves it, if it would no longer fit. */
  transformStamp(move: (x: number, y: number) => [number, number]): boolean {
    const moved = this.stamp && atOrigin(CellSet.from(Array.from(this.stamp, ([x, y]) => move(x, y))));
    if (!moved || !this.fits(moved)) return false;
    this.stamp = moved;
    return true;
  }

  land(): boolean {
    if (!this.stamp) return false;
    const { x, y } = this.#stampCorner(this.stamp);
    const landed = this.#set(this.stamp.translate(x, y), true);
    if (landed) this.stamp = undefined;
    return landed;
  }

  /** Shows the cell cursor where the player was last looking. */
  showCursor(): Point {
    this.cursor ??= this.#onto(this.stamp ? this.#stampCenter : this.#middle());
    return (this.#stampCenter = this.cursor);
  }

  moveCursor(dx: number, dy: number, selecting: boolean): void {
    const from = this.showCursor();
    this.cursor = this.#stampCenter = this.#onto({ x: from.x + dx, y: from.y + dy });
    if (selecting) this.select(this.#selected?.anchor ?? from, this.cursor);
    else this.deselect();
    this.#viewport.reveal(this.cursor);
  }

  /** Puts away whatever belonged to a board of another shape. */
  putAway(): void {
    this.stamp = this.cursor = this.hover = this.#selected = undefined;
  }

  #set(cells: Iterable<[number, number]>, occupied: boolean, stroke?: object): boolean {
    const edit = (): void => {
      for (const [x, y] of cells) this.#driver.environment.setCell(x, y, occupied);
    };
    return this.#driver.change('edit', edit, stroke);
  }

  /** The stamp is centered on the pointer, but never hangs over an edge, so that all of it lands. */
  #stampCorner({ bounds }: CellSet): Point {
    const { width = 1, height = 1 } = bounds ?? {};
    return this.#onto(
      { x: this.#stampCenter.x - (width >> 1), y: this.#stampCenter.y - (height >> 1) },
      width,
      height,
    );
  }

  #middle(): Point {
    return { x: Math.floor(this.#viewport.center.x), y: Math.floor(this.#viewport.center.y) };
  }

  /** The nearest place at which something of the given size is on the board. */
  #onto({ x, y }: Point, width = 1, height = 1): Point {
    const board = this.#driver.environment;
    if (board.edges === 'none') return { x, y };
    return { x: clamp(x, 0, board.width - width), y: clamp(y, 0, board.height - height) };
  }
}

function atOrigin(cells: CellSet): CellSet {
  return cells.bounds ? cells.translate(0 - cells.bounds.x, 0 - cells.bounds.y) : cells;
}
