import { createWorld } from 'bitecs';
import type { Quadtree } from '../life/cells/quadtree.ts';
import { MAX_BOARD_CELLS } from '../life/limits.ts';
import type { Edges, Grid } from '../life/rules/grid.ts';
import { LIFE, type Rule } from '../life/rules/rule.ts';
import { createComponents, type Column, type Components } from './components.ts';
import type { Places } from './smooth.ts';
import { createIdIndex, FIRST_TILE, NO_TILE, PLAIN_ENTITIES, type EntityIndex } from './storage/ids.ts';
import { seededGenerator, type Generator } from './random.ts';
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
  /** A seeded number from 0 up to 1. It is rewound and saved, which `Math.random()` is not. */
  random(): number;

  /** @internal The cells of a vast board, which then has no cell entities. */
  tree?: Quadtree;
  /** @internal */
  rule: Rule;
  /** @internal */
  ownRule: OwnRule | undefined;
  /** @internal */
  generator: Generator;
  /** @internal Grows whenever the board may have changed, so that readers can keep what they worked out. */
  revision: number;
  /** @internal Set in the phases that limit what a system may change. */
  phase: 'resolve' | 'judge' | undefined;
  /** @internal Each kind of smooth actor, with where its actors were before the latest tick. */
  readonly smoothKinds: Map<Places, Places>;
  /** @internal The cell components that plugins declared. */
  readonly cellColumns: Column[];
  /** @internal The fields of the actors that plugins declared. */
  readonly actorColumns: Column[];
  /** @internal */
  readonly entityIndex: EntityIndex;
  /** @internal The id that `spawn` tries first. */
  nextActor: number;
  /** @internal */
  words: Words;
  /** @internal The lowest id that a cell can have. */
  readonly firstCell: number;
  /** @internal On an unbounded board, the tiles in use by `tileKey`, and the ids of the others. */
  readonly pool: { readonly used: Map<number, number>; readonly free: number[] };
  /** @internal Tiles and cells in reading order, kept until a tile comes or goes. */
  order: { tileRows?: number[][]; cells?: number[] };
}

/** Makes an empty world. */
export function createLifeWorld(shape: Shape): World {
  const { width, height, edges, grid } = shape;
  const unbounded = grid.endless;
  const tileCapacity = FIRST_TILE + (unbounded ? MAX_POOLED_TILES : tilesCovering(width, height));
  // Systems read four cells at a time, so tiles start at multiples of four and the last has room to spare.
  const firstCell = Math.ceil(tileCapacity / 4) * 4;
  const firstPlainId =
    firstCell + Math.ceil((unbounded ? MAX_BOARD_CELLS : width * height) / 4) * 4 + TILE_SIZE;
  const components = createComponents(firstPlainId + PLAIN_ENTITIES, tileCapacity);
  const entityIndex = createIdIndex(firstPlainId);

  const world: World = createWorld<World>(entityIndex, {
    width,
    height,
    edges,
    grid,
    components,
    generation: 0,
    tick: 0,
    population: 0,
    random: () => (world.generator.next() >>> 0) / 2 ** 32,
    rule: LIFE,
    ownRule: undefined,
    generator: seededGenerator(0),
    revision: 0,
    phase: undefined,
    smoothKinds: new Map(),
    cellColumns: [],
    actorColumns: [],
    entityIndex,
    nextActor: 1,
    words: wordsOf(components),
    firstCell,
    pool: { used: new Map(), free: [] },
    order: {},
  });
  // A missing tile then reads as the ids from 0 to 255, which belong to actors and so are never occupied.
  components.Tile.width[NO_TILE] = components.Tile.height[NO_TILE] = TILE_SIZE;
  if (!unbounded) layTiles(world);
  return world;
}
