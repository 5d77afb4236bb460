import { packOccupied } from '../../ecs/storage/packing.ts';
import { isOnBoard } from '../../ecs/storage/tiles.ts';
import { blankSnapshot } from '../../engine/state/snapshot.ts';
import type { Runner } from '../../engine/time/runner.ts';
import { CellSet, type Bounds, type Point } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import type { Marks } from '../../view/frame.ts';
import { clamp, type BoardCamera } from '../../view/camera.ts';

/** What a plain drag does. */
export type Tool = 'draw' | 'select' | 'pan';

/** The player's tools: the pencil, the selection, the stamp, the cell cursor and the lens. Every change goes through the runner. */
export class Editor {
  readonly #runner: Runner;
  readonly #camera: BoardCamera;
  tool: Tool = 'draw';
  /** Whether Why is on. */
  lens = false;
  /** The cell under the pointer. */
  hover: Point | undefined;
  /** The keyboard's cell cursor, while it is shown. */
  cursor: Point | undefined;
  /** The cells waiting to be stamped, with their top-left at (0, 0). */
  stamp: CellSet | undefined;
  #stampCenter: Point = { x: 0, y: 0 };
  #selected: { anchor: Point; end: Point } | undefined;

  constructor(runner: Runner, camera: BoardCamera) {
    this.#runner = runner;
    this.#camera = camera;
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
    const { lens, pointed, cursor, selection, stamp } = this;
    return {
      lens,
      pointed,
      cursor,
      selection,
      ghost: !stamp ? this.#gameGhost() : { cells: stamp, at: this.#stampCorner(stamp), outlined: true },
    };
  }

  /** The pointer is over a cell, or has left the board. */
  point(cell: Point | undefined): void {
    const { edit, click, paint } = this.#runner.simulation.can;
    this.hover = cell && this.isOnBoard(cell) && (edit || click || paint || this.lens) ? cell : undefined;
    if (cell) this.#stampCenter = cell;
  }

  isOnBoard({ x, y }: Point): boolean {
    return isOnBoard(this.#runner.simulation.world, x, y);
  }

  isOccupied(cell: Point): boolean {
    return this.isOnBoard(cell) && this.#runner.simulation.isOccupied(cell.x, cell.y);
  }

  /** Fills or empties a line of cells. Lines with the same `stroke` are one undo. */
  paint(from: Point, to: Point, occupied: boolean, stroke?: object): boolean {
    const line = lineBetween(from, to);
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
    const { simulation } = this.#runner;
    this.#runner.pause();
    this.#runner.change('board', () => simulation.begin(blankSnapshot(simulation.settings)));
  }

  select(anchor: Point, end: Point): void {
    this.#selected = { anchor: this.#onto(anchor), end: this.#onto(end) };
  }

  /** Selects a bounded board, or all the life on an unbounded one. */
  selectAll(): void {
    const { world } = this.#runner.simulation;
    const all =
      world.edges === 'none'
        ? packOccupied(world).bounds
        : { x: 0, y: 0, ...this.#runner.simulation.settings };
    if (all) this.select(all, { x: all.x + all.width - 1, y: all.y + all.height - 1 });
  }

  deselect(): void {
    this.#selected = undefined;
  }

  /** The selection under the board's rule, or else the whole board. */
  selectedPattern(): Pattern {
    const { simulation } = this.#runner;
    const { selection } = this;
    if (!selection) return simulation.toPattern();
    const cells = packOccupied(simulation.world).clip(selection);
    return new Pattern(atOrigin(cells), { rule: formatRule(simulation.world.rule) });
  }

  /** Empties the selection, or else the board. The selection stays, so that a second Delete does not clear the board. */
  delete(): void {
    const { selection } = this;
    const selected = this.#selected;
    if (!selection) return this.clear();
    const { world, isGame } = this.#runner.simulation;
    const cells = packOccupied(world).clip(selection);
    // With nothing left, what is drawn next is another board, and must not take this one's place on the shelf.
    if (cells.population > 0 && cells.population === world.population && !isGame) this.clear();
    else if (cells.population > 0) this.#set(cells, false);
    this.#selected = selected;
    this.cursor = undefined;
  }

  /** Whether some cells would fit on the board, as they are turned. */
  fits({ bounds }: CellSet): boolean {
    const { width, height, edges } = this.#runner.simulation.world;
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

  /** Puts the stamp's cells on the board, where its ghost is. */
  applyStamp(): boolean {
    if (!this.stamp) return false;
    const { x, y } = this.#stampCorner(this.stamp);
    const applied = this.#set(this.stamp.translate(x, y), true);
    if (applied) this.stamp = undefined;
    return applied;
  }

  /** Shows the cell cursor where the player was last looking, which with a stamp is at its ghost. */
  showCursor(): Point {
    this.cursor = this.#onto(
      this.stamp ? this.#stampCenter : (this.cursor ?? this.#selected?.end ?? this.#middle()),
    );
    return (this.#stampCenter = this.cursor);
  }

  moveCursor(dx: number, dy: number, selecting: boolean): void {
    const from = this.showCursor();
    this.cursor = this.#stampCenter = this.#onto({ x: from.x + dx, y: from.y + dy });
    if (selecting) this.select(this.#selected?.anchor ?? from, this.cursor);
    else this.deselect();
    this.#camera.reveal(this.cursor);
  }

  /** Puts away whatever belonged to a board of another shape. */
  putAway(): void {
    this.stamp = this.cursor = this.hover = this.#selected = undefined;
  }

  #set(cells: Iterable<[number, number]>, occupied: boolean, stroke?: object): boolean {
    const edit = (): void => {
      for (const [x, y] of cells) this.#runner.simulation.setCell(x, y, occupied);
    };
    return this.#runner.change('edit', edit, stroke);
  }

  /** The stamp is centered on the pointer, but never hangs over an edge, so that all of it is kept. */
  #stampCorner({ bounds }: CellSet): Point {
    const { width = 1, height = 1 } = bounds ?? {};
    return this.#onto(
      { x: this.#stampCenter.x - (width >> 1), y: this.#stampCenter.y - (height >> 1) },
      width,
      height,
    );
  }

  /** What `stamp` would add at the pointed cell, of the pattern that a game is showing. */
  #gameGhost(): Marks['ghost'] {
    const { registry, world, play } = this.#runner.simulation;
    const { pointed } = this;
    const pattern = pointed && play.result === null ? registry.ghost?.() : undefined;
    if (!pointed || !pattern) return undefined;
    const wrap = (at: number, length: number): number => (world.edges === 'wrap' ? at % length : at);
    const cells = Array.from(atOrigin(pattern.cellSet), ([x, y]): [number, number] => [
      wrap(pointed.x + x, world.width),
      wrap(pointed.y + y, world.height),
    ]);
    return { cells: CellSet.from(cells), at: { x: 0, y: 0 } };
  }

  #middle(): Point {
    return { x: Math.floor(this.#camera.center.x), y: Math.floor(this.#camera.center.y) };
  }

  /** The nearest place at which something of the given size is on the board. */
  #onto({ x, y }: Point, width = 1, height = 1): Point {
    const board = this.#runner.simulation.world;
    if (board.edges === 'none') return { x, y };
    return { x: clamp(x, 0, board.width - width), y: clamp(y, 0, board.height - height) };
  }
}

function atOrigin(cells: CellSet): CellSet {
  return cells.bounds ? cells.translate(0 - cells.bounds.x, 0 - cells.bounds.y) : cells;
}

/** An unbroken line of cells, with both ends. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: Math.round(from.x + ((to.x - from.x) * i) / steps),
    y: Math.round(from.y + ((to.y - from.y) * i) / steps),
  }));
}
