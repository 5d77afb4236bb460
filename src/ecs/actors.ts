import { entityExists, noCommit, query } from 'bitecs';
import { refuse } from '../life/arguments.ts';
import { formatCount, LimitError } from '../life/limits.ts';
import { checkWhole, checkWorld } from './checks.ts';
import { checkActorPlace, settle, type Places } from './smooth.ts';
import { addEntities, MAX_ACTORS } from './storage/ids.ts';
import type { World } from './world.ts';

/**
 * Adds an actor of a kind that `game.addActor` declared, with its fields at zero, and returns its id.
 * Only a smooth one can be between cells. Remove it with bitecs's `removeEntity`.
 */
export function spawn(world: World, kind: object, x: number, y: number): number {
  checkWorld('spawn', world);
  if (Object(kind) !== kind) refuse('kind for spawn', kind, 'what game.addActor returned', TypeError);
  const places = kind as Places;
  // Only a smooth kind has these: where each of its actors was before the latest tick.
  const before = world.smoothKinds.get(places);
  if (!before) checkWhole(x, y);
  checkActorPlace(x, y);
  const actor = takeActorId(world);
  addActor(world, actor, [kind], x, y);
  if (before) {
    [places.x[actor], places.y[actor]] = [x, y];
    settle(world, places, actor);
    [before.x[actor], before.y[actor]] = [places.x[actor], places.y[actor]];
  }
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

/** Every actor, by ascending id. Unlike a plain query, it does not disturb a loop that is removing some. */
export function actorsIn(world: World): number[] {
  return Array.from(query(world, [world.components.Actor], noCommit))
    .filter((actor) => entityExists(world, actor))
    .sort((a, b) => a - b);
}

/** Ids are used in rotation, so that a removed actor's id, which a plugin may have kept, does not soon name another. */
function takeActorId(world: World): number {
  for (let tried = 0; tried < MAX_ACTORS; tried++) {
    const actor = world.nextActor;
    world.nextActor = (actor % MAX_ACTORS) + 1;
    if (!entityExists(world, actor)) return actor;
  }
  throw new LimitError(`The board has reached its limit of ${formatCount(MAX_ACTORS)} actors.`);
}
