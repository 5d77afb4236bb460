// Ids come in three ranges: actors, then tiles, then cells. bitecs hands ids out in an order that depends on
// what was removed before, so the engine chooses each id itself. That keeps a tile's cells side by side in
// memory, and gives an actor the same id after an undo or a load.
import { addComponent, addEntity, removeEntity } from 'bitecs';
import type { World } from '../world.ts';

export const MAX_ACTORS = 4096;
export const FIRST_TILE = MAX_ACTORS + 1;

/** Stands for a missing tile. Its cells read as empty. */
export const NO_TILE = 0;

/** Adds the `count` entities from the id `first` on, each with the given components. */
export function addEntities(world: World, first: number, count: number, components: readonly object[]): void {
  const { entityIndex } = world;
  const { maxId } = entityIndex;
  forgetFreedIds(world);
  entityIndex.maxId = first - 1;
  for (let i = 0; i < count; i++) {
    const entity = addEntity(world);
    for (const component of components) addComponent(world, entity, component);
  }
  entityIndex.maxId = maxId;
}

/** Removes the `count` entities from the id `first` on. */
export function removeEntities(world: World, first: number, count: number): void {
  for (let i = count - 1; i >= 0; i--) removeEntity(world, first + i);
  forgetFreedIds(world);
}

function forgetFreedIds({ entityIndex }: World): void {
  entityIndex.dense.length = entityIndex.aliveCount;
}
