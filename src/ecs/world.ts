import { createWorld } from 'bitecs';
import type { Quadtree } from '../life/cells/quadtree.ts';
import { MAX_BOARD_CELLS } from '../life/limits.ts';
import type { Edges, Grid } from '../life/rules/grid.ts';
import { LIFE, type Rule } from '../life/rules/rule.ts';
import { Entities } from './bitecs.ts';
import { createComponents, type Column, type Components } from './components.ts';
import type { Declared } from './declared.ts';
import { createKeeper } from './keeper.ts';
import { Observers } from './observers.ts';
import { seededGenerator, type Generator } from './random.ts';
import { Relations } from './relations.ts';
import type { Places } from './smooth.ts';
import { IdSet, type IdRange } from './storage/id-set.ts';
import { FIRST_TILE, NO_TILE, PLAIN_ENTITIES } from './storage/ids.ts';
import type { KeptList } from './storage/kept-list.ts';
import { layTiles, MAX_POOLED_TILES, TILE_SIZE, tilesCovering } from './storage/tiles.ts';
import { wordsOf, type Words } from './storage/words.ts';

/** A board's size and edges. Along a side that has no end, the size is only the area that is dealt. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  /** @internal */
  readonly grid: Grid;
}

/** A plugin's own rule: a cell's next state, from its own and those of its eight neighbors. */
export type OwnRule = (state: number, around: readonly number[]) => number;

/** A bitecs world in which every cell is an entity. */
export interface World extends Shape {
  readonly components: Components;
  /** How many generations have passed. */
  generation: number;
  /** How many ticks have passed since the board was dealt. */
  tick: number;
  /** How many cells are not empty. */
  population: number;
  /** A seeded number from 0 up to 1. It is rewound and saved. In a game's code, `Math.random()` is the same. */
  random(this: void): number;

  /** @internal The cells of a vast board, which then has no cell entities. */
  tree?: Quadtree;
  /** @internal */
  rule: Rule;
  /** @internal */
  ownRule: OwnRule | undefined;
  /** @internal */
  generator: Generator;
  /** @internal How many random numbers it has given. */
  draws: number;
  /** @internal Grows whenever the board may have changed, so that readers can keep what they worked out. */
  revision: number;
  /** @internal Set in the phases that limit what a system may change. */
  phase: 'resolve' | 'judge' | undefined;
  /** @internal Each kind of smooth actor, with where its actors were before the latest tick. */
  readonly smoothKinds: Map<Places, Places>;
  /** @internal What the plugins declared, by the component that they hold. */
  readonly declared: Map<object, Declared>;
  /** @internal The declared columns in which cells have values, by name. */
  readonly cellColumns: Map<string, Column>;
  /** @internal The columns in which actors have values. */
  readonly actorColumns: Column[];
  /** @internal Whether a game or a program holds the columns, and so may write to them unseen. */
  exposed: boolean;
  /** @internal Three of those columns, as the engine last knew them. */
  readonly known: Readonly<Record<'occupied' | 'next' | 'neighbors', Uint8Array>>;
  /** @internal */
  entities: Entities;
  /** @internal */
  observers: Observers;
  /** @internal */
  relations: Relations;
  /** @internal */
  readonly actors: IdSet;
  /** @internal The id that `spawn` tries first. */
  nextActor: number;
  /** @internal */
  words: Words;
  /** @internal The lowest id that a cell can have. */
  readonly firstCell: number;
  /** @internal The lowest id that a plain entity can have. */
  readonly firstPlain: number;
  /** @internal On an unbounded board, the tiles in use by `tileKey`, the ids of the others, and how many have ever been released. */
  readonly pool: { readonly used: Map<number, number>; readonly free: number[]; released: number };
  /** @internal Tiles and cells in reading order, kept until a tile comes or goes. */
  order: { tileRows?: number[][]; cells?: KeptList; ranges?: IdRange[] };
}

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
    smoothKinds: new Map(),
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
