import { addComponent } from 'bitecs';
import { refuse } from '../life/arguments.ts';
import { formatCount, LimitError, MAX_ACTORS } from '../life/limits.ts';
import { checkWhole, checkWorld } from './checks.ts';
import { checkActorPlace, settle } from './smooth.ts';
import type { World } from './world.ts';

/**
 * Adds an actor of a kind that `game.addActor` declared, with its fields at zero, and returns its id.
 * Only a smooth one can be between cells. Remove it with bitecs's `removeEntity`.
 */
export function spawn(world: World, kind: object, x: number, y: number): number {
  checkWorld('spawn', world);
  if (Object(kind) !== kind) refuse('kind for spawn', kind, 'what game.addActor returned', TypeError);
  const { Actor, Position } = world.components;
  const declared = world.declared.get(kind);
  const places = declared?.places;
  if (!places) checkWhole(x, y);
  checkActorPlace(x, y);
  const actor = takeActorId(world);
  // It has its place before it has its kind, so that an observer finds it there.
  [Position.x[actor], Position.y[actor]] = [x, y];
  if (places) {
    [places.x[actor], places.y[actor]] = [x, y];
    settle(world, places, actor);
    [places.before.x[actor], places.before.y[actor]] = [places.x[actor], places.y[actor]];
  }
  world.entities.add(actor, declared ? [Actor, Position, kind] : [Actor, Position]);
  if (!declared) addComponent(world, actor, kind);
  return actor;
}

/**
 * The id for a new actor, whose values are all zero. Ids are used in rotation, so that a removed actor's id, which a
 * plugin may have kept, does not soon name another.
 */
export function takeActorId(world: World): number {
  for (let tried = 0; tried < MAX_ACTORS; tried++) {
    const actor = world.nextActor;
    world.nextActor = (actor % MAX_ACTORS) + 1;
    if (world.actors.has(actor)) continue;
    for (const column of world.actorColumns) column[actor] = 0;
    return actor;
  }
  throw new LimitError(`The board has reached its limit of ${formatCount(MAX_ACTORS)} actors.`);
}
