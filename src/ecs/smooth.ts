// A smooth actor can be between cells. Whole numbers are the centers of cells, and `Position` follows as the nearest.
import { formatCount, LimitError } from '../life/limits.ts';
import type { Places } from './components.ts';
import { FIRST_TILE } from './storage/ids.ts';
import type { World } from './world.ts';

/** As far as `Position` can hold. */
const FARTHEST_ACTOR = 2 ** 31 - 1;

export function nearestCell(coordinate: number): number {
  return Math.floor(coordinate + 0.5);
}

export function checkActorPlace(x: number, y: number): void {
  if (typeof x !== 'number' || typeof y !== 'number' || Number.isNaN(x) || Number.isNaN(y))
    throw new RangeError(`An actor cannot be at (${x}, ${y}): its coordinates must be numbers.`);
  if ((nearestCell(x) | 0) === nearestCell(x) && (nearestCell(y) | 0) === nearestCell(y)) return;
  const limit = formatCount(FARTHEST_ACTOR);
  throw new LimitError(`An actor cannot be at (${x}, ${y}): the limit for its coordinates is ±${limit}.`);
}

/** Brings each smooth actor that has left a wrapping board back in at the other side, and has `Position` follow. */
export function settleActors(world: World): void {
  for (const { component, places } of world.declared.values()) {
    if (!places) continue;
    for (const actor of follow(world.entities.with(component), places, world))
      if (actor < FIRST_TILE) settle(world, places, actor);
  }
}

/** The usual case, in a loop that calls nothing: an actor that is on the board. Returns the others. */
function follow(actors: readonly number[], { x, y }: Places, { components, grid }: World): number[] {
  const { x: cellsX, y: cellsY } = components.Position;
  const width = Math.min(grid.width, FARTHEST_ACTOR);
  const height = Math.min(grid.height, FARTHEST_ACTOR);
  const others: number[] = [];
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    const across = x[actor] + 0.5;
    const down = y[actor] + 0.5;
    if (across >= 0 && down >= 0 && across < width && down < height) {
      cellsX[actor] = across | 0;
      cellsY[actor] = down | 0;
    } else others.push(actor);
  }
  return others;
}

/** Does for one actor what `settleActors` does for all. */
export function settle(world: World, { x, y }: Places, actor: number): void {
  const { Position } = world.components;
  checkActorPlace(x[actor], y[actor]);
  const cellX = nearestCell(x[actor]);
  const cellY = nearestCell(y[actor]);
  const within = !world.grid.contains(cellX, cellY) && world.grid.cellAt(cellX, cellY);
  if (within) {
    x[actor] += within.x - cellX;
    y[actor] += within.y - cellY;
  }
  Position.x[actor] = nearestCell(x[actor]);
  Position.y[actor] = nearestCell(y[actor]);
}

/** An actor that becomes smooth stays where it is, unless it has been given a place already. */
export function startAtCell(world: World, { x, y }: Places, actor: number): void {
  const { Position } = world.components;
  if (x[actor] !== 0 || y[actor] !== 0) return;
  if (Position.x[actor] !== 0) x[actor] = Position.x[actor];
  if (Position.y[actor] !== 0) y[actor] = Position.y[actor];
}

/** Notes where each smooth actor is before a tick, so that the scene can draw it on its way from there. */
export function rememberPlaces(world: World): void {
  for (const { places } of world.declared.values()) {
    places?.before.x.set(places.x);
    places?.before.y.set(places.y);
  }
}
