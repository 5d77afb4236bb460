import { entityAt, findCell, setState } from '../../ecs/cells.ts';
import { checkOnBoard } from '../../ecs/checks.ts';
import { statesIn } from '../../ecs/states.ts';
import { packCells, unpack } from '../../ecs/storage/packing.ts';
import { areaOfCells } from '../../ecs/storage/tiles.ts';
import type { World } from '../../ecs/world.ts';
import { boardWithoutEntities, type Board } from '../../life/cells/board.ts';
import type { Bounds, CellSet, Point } from '../../life/cells/cell-set.ts';
import { rowsIn } from '../../life/cells/cells.ts';
import type { Snapshot } from './snapshot.ts';

/** Writes a snapshot's cells and columns into a world, and returns the board that then holds them. */
export function fillBoard(
  world: World,
  { cells, columns, rule }: Pick<Snapshot, 'cells' | 'columns' | 'rule'>,
): Board {
  unpack(world, rowsIn(cells).below(rule.states), columns);
  return boardWithoutEntities(cells, () => world.revision++) ?? new EntityBoard(world);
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
