import { query } from 'bitecs';
import { entityAt, setOccupied, type Game, type World } from 'lifefield';

export const SIDE = 91;
/** The cabin stands here, on both axes. */
export const MIDDLE = (SIDE - 1) / 2;
export const CABIN = { x: MIDDLE, y: MIDDLE };
/** What repeats after this many generations is at rest, as still lifes, blinkers and pulsars are. */
export const CALM_PERIOD = 6;

export interface Point {
  x: number;
  y: number;
}

/** Returns a function that tells an attacker's creature from rubble: its cell was empty one calm period ago. */
export function watchAttackers(game: Game): (creature: number) => boolean {
  const { world } = game;
  const { Occupied } = world.components;
  // A bit for each of the latest generations, with the present one lowest.
  const Past = game.addCellComponent('past', Uint8Array);
  game.addSystem('after', function remember() {
    for (const cell of query(world, [Occupied])) Past[cell] = (Past[cell] << 1) | Occupied[cell];
  });
  return (creature) => (Past[creature] & (1 << CALM_PERIOD)) === 0;
}

export function allCreatures(world: World): number[] {
  const { Occupied } = world.components;
  return Array.from(query(world, [Occupied])).filter((cell) => Occupied[cell]);
}

/** The creatures within a distance of a point. */
export function creaturesNear(world: World, x: number, y: number, reach: number): number[] {
  const found: number[] = [];
  for (let cellY = Math.ceil(y - reach); cellY <= y + reach; cellY++) {
    for (let cellX = Math.ceil(x - reach); cellX <= x + reach; cellX++) {
      const cell = entityAt(world, cellX, cellY);
      if (cell && world.components.Occupied[cell] && Math.hypot(cellX - x, cellY - y) <= reach)
        found.push(cell);
    }
  }
  return found;
}

/** Removes the creatures within a distance of a point, and says how many there were. */
export function knockOut(world: World, x: number, y: number, reach: number): number {
  const creatures = creaturesNear(world, x, y, reach);
  for (const cell of creatures) setOccupied(world, cell, false);
  return creatures.length;
}
