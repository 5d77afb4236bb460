// The cells of a board that is in play. `engine/state/entity-board.ts` is the usual way to hold them.
import { MAX_TREE_COORDINATE } from '../limits.ts';
import type { Grid } from '../rules/grid.ts';
import { formatRule, type Rule } from '../rules/rule.ts';
import type { Bounds, CellSet, Point } from './cell-set.ts';
import { isTree, type Cells } from './cells.ts';
import { Pattern } from './pattern.ts';
import type { Quadtree } from './quadtree.ts';

/** Reads and edits a board's cells, however they are held. */
export interface Board {
  /** Whether the world has these cells. If not, it has none. */
  readonly hasEntities: boolean;
  /** All that are not empty. Asking again is free until they change. */
  readonly cells: Cells;
  readonly population: number;
  /** Where a cell can be. */
  readonly area: Bounds;
  /** Throws a RangeError off the board. */
  stateAt(x: number, y: number): number;
  /** Puts some cells on it, with their (0, 0) `at` a place. All get `state`, or without that each keeps its own. */
  put(cells: CellSet, at: Point, state?: number): void;
  erase(area: Bounds): void;
}

/** A board's origin is at the corner of its grid, and a pattern's is at the center. */
export function boardToPattern(cells: Cells, board: { grid: Grid; rule: Rule; generation: number }): Pattern {
  const { grid, rule, generation } = board;
  const { x, y } = grid.corner;
  return new Pattern(isTree(cells) ? cells : cells.translate(x, y), {
    rule: formatRule(rule, grid),
    states: rule.states,
    generation,
  });
}

/** The board for cells that only a tree can hold. For any others there is none, as entities hold them. */
export function boardWithoutEntities(cells: Cells, onEdit: () => void): Board | undefined {
  return isTree(cells) ? new TreeBoard(cells, onEdit) : undefined;
}

/** An unbounded board that is too vast for entities. */
class TreeBoard implements Board {
  readonly hasEntities = false;
  readonly area = {
    x: -MAX_TREE_COORDINATE,
    y: -MAX_TREE_COORDINATE,
    width: 2 * MAX_TREE_COORDINATE,
    height: 2 * MAX_TREE_COORDINATE,
  };
  readonly #onEdit: () => void;
  cells: Quadtree;

  constructor(cells: Quadtree, onEdit: () => void) {
    [this.cells, this.#onEdit] = [cells, onEdit];
  }

  get population(): number {
    return this.cells.population;
  }

  stateAt(x: number, y: number): number {
    return Number(this.cells.has(x, y));
  }

  put(cells: CellSet, at: Point, state?: number): void {
    this.cells = this.cells.withCells(cells, at, state !== 0);
    this.#onEdit();
  }

  erase(area: Bounds): void {
    this.cells = this.cells.without(area);
    this.#onEdit();
  }
}
