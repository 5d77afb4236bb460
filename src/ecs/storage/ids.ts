// Ids come in four ranges: actors, tiles, cells, and last the plain entities of bitecs's own `addEntity`.
// bitecs hands ids out in an order that depends on what was removed before, so the engine chooses its own.
// That keeps a tile's cells side by side in memory, and gives an actor the same id after an undo or a load.
import { addComponent, addEntity, createEntityIndex, removeEntity } from 'bitecs';
import type { World } from '../world.ts';

export type EntityIndex = ReturnType<typeof createEntityIndex>;

export const MAX_ACTORS = 4096;
export const FIRST_TILE = MAX_ACTORS + 1;

/** How many plain entities there is room for in `Position` and the other columns. */
export const PLAIN_ENTITIES = 4096;

/** Stands for a missing tile. Its cells read as empty. */
export const NO_TILE = 0;

/**
 * An index that gives `addEntity` only ids from `firstPlainId` up. bitecs keeps living ids at the front of `dense`,
 * and hands out the freed ones behind them first, so an id of the engine's must not stay there.
 */
export function createIdIndex(firstPlainId: number): EntityIndex {
  const dense: number[] = [];
  let alive = 0;
  return {
    ...createEntityIndex(),
    dense,
    maxId: firstPlainId - 1,
    get aliveCount() {
      return alive;
    },
    // A plugin calls `removeEntity` itself, and the fall of this count is the only sign that an id has been freed.
    set aliveCount(count) {
      if (count < alive && dense[count] < firstPlainId) {
        dense[count] = dense[dense.length - 1];
        dense.pop();
      }
      alive = count;
    },
  };
}

/** Adds the `count` entities from the id `first` on, each with the given components. */
export function addEntities(world: World, first: number, count: number, components: readonly object[]): void {
  const { dense } = world.entityIndex;
  for (let id = first; id < first + count; id++) {
    // Put at the head of the freed ids, it is the one that bitecs hands out next.
    const head = world.entityIndex.aliveCount;
    if (head < dense.length) dense.push(dense[head]);
    dense[head] = id;
    addEntity(world);
    for (const component of components) addComponent(world, id, component);
  }
}

/** Removes the `count` entities from the id `first` on. */
export function removeEntities(world: World, first: number, count: number): void {
  for (let i = count - 1; i >= 0; i--) removeEntity(world, first + i);
}
