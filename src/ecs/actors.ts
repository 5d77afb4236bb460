import { entityExists } from 'bitecs';
import { formatCount, LimitError } from '../life/limits.ts';
import { checkWhole } from './cells.ts';
import { addEntities, MAX_ACTORS } from './storage/ids.ts';
import type { World } from './world.ts';

/**
 * Adds an actor of a kind that `game.addActor` declared, with its fields at zero, and returns its id.
 * Remove it with bitecs's `removeEntity`.
 */
export function spawn(world: World, kind: object, x: number, y: number): number {
  checkWhole(x, y);
  let actor = 1;
  while (actor <= MAX_ACTORS && entityExists(world, actor)) actor++;
  if (actor > MAX_ACTORS)
    throw new LimitError(`The board has reached its limit of ${formatCount(MAX_ACTORS)} actors.`);
  addActor(world, actor, [kind], x, y);
  return actor;
}

/** Adds the actor with a given id. */
export function addActor(world: World, actor: number, kinds: readonly object[], x: number, y: number): void {
  const { Position, Actor } = world.components;
  Position.x[actor] = x;
  Position.y[actor] = y;
  for (const column of world.actorColumns) column[actor] = 0;
  addEntities(world, actor, 1, [Actor, Position, ...kinds]);
}
