import type { Edges, Grid } from '../life/rules/grid.ts';
import type { Rule } from '../life/rules/rule.ts';
import { Entities } from './bitecs.ts';
import type { Column, Components, Declared, Words } from './components.ts';
import { Observers } from './observers.ts';
import type { Generator } from '../life/numbers/random.ts';
import { Relations } from './relations.ts';
import { IdSet, type IdRange } from './storage/id-set.ts';
import type { KeptList } from './storage/kept-list.ts';

/** A board's size and edges. Along a side that has no end, the size is only the area that is dealt. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly edges: Edges;
  /** @internal */
  readonly grid: Grid;
}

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

  /** @internal */
  rule: Rule;
  /** @internal A plugin's own rule, which fills a tile's `NextState`, or with two states its `Next`. */
  ownRule: ((world: World, tile: number) => void) | undefined;
  /** @internal */
  generator: Generator;
  /** @internal How many random numbers it has given. */
  draws: number;
  /** @internal Grows whenever the board may have changed, so that readers can keep what they worked out. */
  revision: number;
  /** @internal Set in the phases that limit what a system may change. */
  phase: 'resolve' | 'judge' | undefined;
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
