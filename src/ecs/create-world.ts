import { createWorld } from 'bitecs';
import { MAX_BOARD_CELLS } from '../life/limits.ts';
import { LIFE } from '../life/rules/rule.ts';
import { Entities } from './bitecs.ts';
import { createComponents } from './components.ts';
import { createKeeper } from './keeper.ts';
import { Observers } from './observers.ts';
import { seededGenerator } from '../life/numbers/random.ts';
import { Relations } from './relations.ts';
import { IdSet } from './storage/id-set.ts';
import { FIRST_TILE, NO_TILE, PLAIN_ENTITIES } from './storage/ids.ts';
import { layTiles, MAX_POOLED_TILES, TILE_SIZE, tilesCovering } from './storage/tiles.ts';
import { wordsOf } from './storage/words.ts';
import type { Shape, World } from './world.ts';

/** Makes an empty world. */
export function createLifeWorld(shape: Shape): World {
  const { width, height, edges, grid } = shape;
  const unbounded = grid.endless;
  const tileCapacity = FIRST_TILE + (unbounded ? MAX_POOLED_TILES : tilesCovering(width, height));
  // Systems read four cells at a time, so tiles start at multiples of four and the last has room to spare.
  const firstCell = Math.ceil(tileCapacity / 4) * 4;
  const firstPlain =
    firstCell + Math.ceil((unbounded ? MAX_BOARD_CELLS : width * height) / 4) * 4 + TILE_SIZE;
  const capacity = firstPlain + PLAIN_ENTITIES;
  const components = createComponents(capacity, tileCapacity);
  const [occupied, next, neighbors] = [0, 1, 2].map(() => new Uint8Array(capacity));

  const world = createWorld<Omit<World, 'entities' | 'observers' | 'relations'>>({
    width,
    height,
    edges,
    grid,
    components,
    generation: 0,
    tick: 0,
    population: 0,
    random: (): number => (world.draws++, (world.generator.next() >>> 0) / 2 ** 32),
    rule: LIFE,
    ownRule: undefined,
    generator: seededGenerator(0),
    draws: 0,
    revision: 0,
    phase: undefined,
    declared: new Map(),
    cellColumns: new Map(),
    actorColumns: [components.Position.x, components.Position.y],
    exposed: false,
    known: { occupied, next, neighbors },
    actors: new IdSet(),
    nextActor: 1,
    words: wordsOf(components, occupied),
    firstCell,
    firstPlain,
    pool: { used: new Map(), free: [], released: 0 },
    order: {},
  }) as World;
  world.entities = new Entities(world, firstCell, createKeeper(world));
  world.observers = new Observers(world);
  world.relations = new Relations(world.entities);
  const { Position, Occupied, Neighbors, Next } = components;
  for (const component of [Position, Occupied, Neighbors, Next]) world.entities.addToCells(component);
  // A missing tile then reads as the ids from 0 to 255, which belong to actors and so are never occupied.
  components.Tile.width[NO_TILE] = components.Tile.height[NO_TILE] = TILE_SIZE;
  if (!unbounded) layTiles(world);
  return world;
}
