import { blankSnapshot } from '../../engine/state/snapshot.ts';
import { boardToPattern } from '../../life/cells/board.ts';
import { CellSet, type Bounds, type Point } from '../../life/cells/cell-set.ts';
import { isTree } from '../../life/cells/cells.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Cursor } from '../../page/cursor.ts';
import { lineBetween } from '../../page/input/gestures.ts';
import type { Runner } from '../../session/runner.ts';
import { areaToShow } from '../../view/area.ts';
import type { Marks } from '../../view/frame.ts';

/** What a plain drag does. */
export type Tool = 'draw' | 'select' | 'pan';

/** The player's tools: the pencil, the selection and the stamp. Every change goes through the runner. */
export class Editor {
  readonly #runner: Runner;
  readonly #cursor: Cursor;
  tool: Tool = 'draw';
  /** The cells waiting to be stamped, with their top-left at (0, 0). */
  stamp: CellSet | undefined;
  #pen = 1;
  #selected: { anchor: Point; end: Point } | undefined;

  constructor(runner: Runner, cursor: Cursor) {
    this.#runner = runner;
    this.#cursor = cursor;
  }

  /** The state that the pencil gives a cell. It is 1 unless the rule has more. */
  get pen(): number {
    return this.#pen < this.#runner.simulation.world.rule.states ? this.#pen : 1;
  }

  set pen(state: number) {
    this.#pen = state;
  }

  /** Whether a plain drag would draw. */
  get isDrawing(): boolean {
    const { click, paint } = this.#runner.simulation.can;
    return !click && !paint && this.tool === 'draw' && !this.stamp && !this.#selected;
  }

  get selection(): Bounds | undefined {
    if (!this.#selected) return undefined;
    const { anchor, end } = this.#selected;
    const [x, y] = [Math.min(anchor.x, end.x), Math.min(anchor.y, end.y)];
    return { x, y, width: Math.abs(end.x - anchor.x) + 1, height: Math.abs(end.y - anchor.y) + 1 };
  }

  get marks(): Marks {
    const { selection, stamp } = this;
    return { selection, ghost: stamp && { cells: stamp, at: this.#stampCorner(stamp), outlined: true } };
  }

  /** What a stroke from a cell draws: the pen's state, or 0 to erase if the cell has that already. */
  inkFor(cell: Point): number {
    return this.#cursor.stateAt(cell) === this.pen ? 0 : this.pen;
  }

  /** Fills or empties a line of cells. Lines with the same `stroke` are one undo. */
  paint(from: Point, to: Point, state: number, stroke?: object): boolean {
    const changing = lineBetween(from, to).filter(
      (cell) => this.#cursor.isOnBoard(cell) && this.#cursor.stateAt(cell) !== state,
    );
    const cells = CellSet.from(changing.map(({ x, y }) => [x - to.x, y - to.y]));
    return changing.length === 0 || this.#set(cells, to, state, stroke);
  }

  /** Empties the board, and pauses it at generation 0. */
  clear(): void {
    const { simulation } = this.#runner;
    this.#runner.pause();
    this.#runner.change('board', () => simulation.begin(blankSnapshot(simulation.settings)));
  }

  select(anchor: Point, end: Point): void {
    this.#selected = { anchor: this.#cursor.onto(anchor), end: this.#cursor.onto(end) };
  }

  /** Selects a bounded board, or all the life on an unbounded one. */
  selectAll(): void {
    const { world, board } = this.#runner.simulation;
    const life = board.cells.bounds;
    const all = world.grid.endless && !life ? undefined : areaToShow(world, life);
    if (all) this.select(all, { x: all.x + all.width - 1, y: all.y + all.height - 1 });
  }

  deselect(): void {
    this.#selected = undefined;
  }

  /** The selection, or else the whole board. A selection that reaches from edge to edge keeps the grid. */
  selectedPattern(): Pattern {
    const { simulation } = this.#runner;
    const { selection } = this;
    if (!selection) return simulation.toPattern();
    const cells = simulation.board.cells.clip(selection);
    const { grid, rule, generation } = simulation.world;
    const spans = (side: 'width' | 'height'): boolean => [selection[side], Infinity].includes(grid[side]);
    if (isTree(cells) || (grid.edges !== 'none' && spans('width') && spans('height')))
      return boardToPattern(cells, simulation.world);
    return new Pattern(atOrigin(cells), { rule: rule.spelling, states: rule.states, generation });
  }

  /** Empties the selection, or else the board. The selection stays, so that a second Delete does not clear the board. */
  delete(): void {
    const { selection } = this;
    const selected = this.#selected;
    if (!selection) return this.clear();
    const { simulation } = this.#runner;
    const { population } = simulation.board.cells.clip(selection);
    // With nothing left, what is drawn next is another board, and must not take this one's place on the shelf.
    if (population > 0 && population === simulation.board.population && !simulation.isGame) this.clear();
    else if (population > 0)
      this.#runner.change('edit', () => simulation.edit((board) => board.erase(selection)));
    this.#selected = selected;
    this.#cursor.cell = undefined;
  }

  /** Whether some cells would fit on the board, as they are turned. */
  fits({ bounds }: Pick<CellSet, 'bounds'>): boolean {
    const { width, height } = this.#runner.simulation.world.grid;
    return !bounds || (bounds.width <= width && bounds.height <= height);
  }

  pickUp(cells: CellSet): void {
    this.stamp = atOrigin(cells.below(this.#runner.simulation.world.rule.states));
    this.#cursor.last = this.#cursor.pointed ?? this.#cursor.middle;
    this.deselect();
  }

  /** Turns or flips the stamp. Returns false, and leaves it, if it would no longer fit. */
  transformStamp(move: (x: number, y: number) => Point): boolean {
    const moved = this.stamp && atOrigin(this.stamp.map(move));
    if (!moved || !this.fits(moved)) return false;
    this.stamp = moved;
    return true;
  }

  /** Puts the stamp's cells on the board, where its ghost is. */
  applyStamp(): boolean {
    if (!this.stamp) return false;
    const applied = this.#set(this.stamp, this.#stampCorner(this.stamp));
    if (applied) this.stamp = undefined;
    return applied;
  }

  /** Shows the cell cursor where the player was last looking, which with a stamp is at its ghost. */
  showCursor(): Point {
    const cursor = this.#cursor;
    return cursor.show(this.stamp ? cursor.last : (cursor.cell ?? this.#selected?.end));
  }

  moveCursor(dx: number, dy: number, selecting: boolean): Point {
    const [from, to] = [this.showCursor(), this.#cursor.move(dx, dy)];
    if (selecting) this.select(this.#selected?.anchor ?? from, to);
    else this.deselect();
    return to;
  }

  /** Puts away whatever belonged to a board of another shape. */
  putAway(): void {
    this.stamp = this.#selected = undefined;
  }

  /** Puts some cells on the board with their (0, 0) `at` a place. All get `state`, or without that each keeps its own. */
  #set(cells: CellSet, at: Point, state?: number, stroke?: object): boolean {
    const { simulation } = this.#runner;
    return this.#runner.change('edit', () => simulation.draw(cells, at, state), stroke);
  }

  /** The stamp is centered on the pointer, but never hangs over an edge, so that all of it is kept. */
  #stampCorner({ bounds }: CellSet): Point {
    const { width = 1, height = 1 } = bounds ?? {};
    const { x, y } = this.#cursor.last;
    return this.#cursor.onto({ x: x - (width >> 1), y: y - (height >> 1) }, width, height);
  }
}

function atOrigin(cells: CellSet): CellSet {
  return cells.bounds ? cells.translate(0 - cells.bounds.x, 0 - cells.bounds.y) : cells;
}
