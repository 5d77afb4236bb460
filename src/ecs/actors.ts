import { addComponent } from 'bitecs';
import { refuse } from '../life/arguments.ts';
import { formatCount, LimitError } from '../life/limits.ts';
import { checkWhole, checkWorld } from './checks.ts';
import { checkActorPlace, settle, type Places } from './smooth.ts';
import { MAX_ACTORS } from './storage/ids.ts';
import type { World } from './world.ts';

/**
 * Adds an actor of a kind that `game.addActor` declared, with its fields at zero, and returns its id.
 * Only a smooth one can be between cells. Remove it with bitecs's `removeEntity`.
 */
export function spawn(world: World, kind: object, x: number, y: number): number {
  checkWorld('spawn', world);
  if (Object(kind) !== kind) refuse('kind for spawn', kind, 'what game.addActor returned', TypeError);
  const { Actor, Position } = world.components;
  const places = kind as Places;
  // Only a smooth kind has these: where each of its actors was before the latest tick.
  const before = world.smoothKinds.get(places);
  if (!before) checkWhole(x, y);
  checkActorPlace(x, y);
  const actor = takeActorId(world);
  // It has its place before it has its kind, so that an observer finds it there.
  [Position.x[actor], Position.y[actor]] = [x, y];
  if (before) {
    [places.x[actor], places.y[actor]] = [x, y];
    settle(world, places, actor);
    [before.x[actor], before.y[actor]] = [places.x[actor], places.y[actor]];
  }
  const isDeclared = world.declared.has(kind);
  world.entities.add(actor, isDeclared ? [Actor, Position, kind] : [Actor, Position]);
  if (!isDeclared) addComponent(world, actor, kind);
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
