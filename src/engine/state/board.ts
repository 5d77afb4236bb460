// The cells of a board. They are in entities, unless an unbounded board is too vast for that.
import { entityAt, findCell, setState } from '../../ecs/cells.ts';
import { checkOnBoard } from '../../ecs/checks.ts';
import { statesIn } from '../../ecs/states.ts';
import { packCells, unpack } from '../../ecs/storage/packing.ts';
import { areaOfCells } from '../../ecs/storage/tiles.ts';
import type { World } from '../../ecs/world.ts';
import { CellSet, type Bounds, type Point } from '../../life/cells/cell-set.ts';
import { isTree, type Cells } from '../../life/cells/cells.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { MAX_TREE_COORDINATE } from '../../life/limits.ts';
import type { Snapshot } from './snapshot.ts';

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

/** Writes a snapshot's cells and columns into a world, and returns the board that then holds them. */
export function fillBoard(
  world: World,
  { cells, columns, rule }: Pick<Snapshot, 'cells' | 'columns' | 'rule'>,
): Board {
  unpack(world, isTree(cells) ? new CellSet() : cells.below(rule.states), columns);
  return isTree(cells) ? new TreeBoard(world, cells) : new EntityBoard(world);
}

export class EntityBoard implements Board {
  readonly hasEntities = true;
  readonly area: Bounds;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.area = areaOfCells(world);
  }

  get cells(): CellSet {
    return packCells(this.#world);
  }

  get population(): number {
    return this.#world.population;
  }

  stateAt(x: number, y: number): number {
    checkOnBoard(this.#world, x, y);
    return statesIn(this.#world)[findCell(this.#world, x, y) ?? 0];
  }

  put(cells: CellSet, at: Point, state?: number): void {
    const world = this.#world;
    cells.forEach((x, y, own) => {
      checkOnBoard(world, at.x + x, at.y + y);
      // On an unbounded board, `entityAt` makes a missing cell, which is not worth it for an empty one.
      const cell = (state === 0 ? findCell : entityAt)(world, at.x + x, at.y + y);
      if (cell !== undefined) setState(world, cell, state ?? own);
    });
  }

  erase(area: Bounds): void {
    this.put(this.cells.clip(area), { x: 0, y: 0 }, 0);
  }
}

class TreeBoard implements Board {
  readonly hasEntities = false;
  readonly area = {
    x: -MAX_TREE_COORDINATE,
    y: -MAX_TREE_COORDINATE,
    width: 2 * MAX_TREE_COORDINATE,
    height: 2 * MAX_TREE_COORDINATE,
  };
  readonly #world: World;
  cells: Quadtree;

  constructor(world: World, cells: Quadtree) {
    [this.#world, this.cells] = [world, cells];
  }

  get population(): number {
    return this.cells.population;
  }

  stateAt(x: number, y: number): number {
    return Number(this.cells.has(x, y));
  }

  put(cells: CellSet, at: Point, state?: number): void {
    this.cells = this.cells.withCells(cells, at, state !== 0);
    this.#world.revision++;
  }

  erase(area: Bounds): void {
    this.cells = this.cells.without(area);
    this.#world.revision++;
  }
}
