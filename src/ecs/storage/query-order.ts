import { $internal, commitRemovals, type InternalWorld } from 'bitecs';
import type { World } from '../world.ts';

/**
 * Puts each query for a kind of actor in order of id, as it is after a load. bitecs's own order depends on what was
 * removed before, and a game in which that mattered would have another future after an undo.
 */
export function sortActorQueries(world: World, kinds: Iterable<{ component: object }>): void {
  commitRemovals(world);
  const { componentMap } = (world as unknown as InternalWorld)[$internal];
  for (const { component } of kinds) {
    for (const each of componentMap.get(component)?.queries ?? []) {
      // One that only excludes this kind lists cells too.
      if (!each.notComponents?.includes(component)) each.sort((a, b) => a - b);
    }
  }
}
