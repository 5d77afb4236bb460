import type { Seam } from './storage/seams.ts';

/** A typed array that holds one number for each entity. */
export type Column =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** The components of one world. Each column is indexed by entity id. */
export interface Components {
  /** Where a cell or an actor is. x grows rightward and y downward. */
  readonly Position: { readonly x: Int32Array; readonly y: Int32Array };
  /** 1 where a creature lives, otherwise 0. Write to it, or use `setOccupied`. */
  readonly Occupied: Uint8Array;
  /** How many of a cell's neighbors are occupied. Most rules give it eight. */
  readonly Neighbors: Uint8Array;
  /** What `Occupied` is about to become. In a `resolve` system, write to it or use `setNext`. */
  readonly Next: Uint8Array;
  /** @internal Only under a rule with more than two states: 0 for empty, 1 for occupied, and so on. */
  readonly State?: Uint8Array;
  /** @internal What `State` is about to become. */
  readonly NextState?: Uint8Array;
  /** @internal A block of up to 16 × 16 cells. */
  readonly Tile: TileComponent;
  /** @internal Tags the tiles that the next generation has to visit. */
  readonly Awake: object;
  /** @internal Tags the entities that plugins spawn. */
  readonly Actor: object;
}

export interface TileComponent {
  /** The top-left cell's coordinates. */
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly width: Uint8Array;
  readonly height: Uint8Array;
  /** The top-left cell's id. The others follow it row by row. */
  readonly firstCell: Int32Array;
  readonly population: Uint16Array;
  /** Nine ids a tile: the 3 × 3 tiles centered on it in reading order, with `NO_TILE` where there is none. */
  readonly around: Int32Array;
  /** For a tile at a joined edge, the cells that are its neighbors across that edge. */
  readonly seam: (Seam | undefined)[];
  /** 1 while `Neighbors` is out of date here. */
  readonly stale: Uint8Array;
  /** 1 when the rule proposed a change here in this generation. */
  readonly restless: Uint8Array;
}

/** The same bytes as some of the components, seen as words. Four cells in a row may begin at any byte. */
export type Words = Readonly<
  Record<'occupied' | 'neighbors' | 'next' | 'state' | 'nextState' | 'known', DataView>
>;

/** Where each actor of one smooth kind is, by id. */
export type Places = Readonly<Record<'x' | 'y', Float64Array>>;

/** A plugin's component: a name, a membership and some columns. Snapshots hold all of those. */
export interface Declared {
  readonly name: string;
  /** What a plugin holds, and gives to bitecs. */
  readonly component: object;
  /** Which cells can have it: none for a kind of actor, and all for a cell component. Any actor can. */
  readonly cells: 'none' | 'some' | 'all';
  /** 1 for each entity that has it, so that a membership is copied and compared like any other column. */
  readonly has: Uint8Array;
  readonly fields: ReadonlyMap<string, Column>;
  /** For a smooth kind, its fields `x` and `y`, and what they held before the latest tick. */
  readonly places?: Places & { readonly before: Places };
}

/** Makes the components for ids below `capacity`, of which those below `tileCapacity` can be tiles. */
export function createComponents(capacity: number, tileCapacity: number): Components {
  return {
    Position: { x: new Int32Array(capacity), y: new Int32Array(capacity) },
    // A tag would re-index every query on each birth.
    Occupied: new Uint8Array(capacity),
    Neighbors: new Uint8Array(capacity),
    Next: new Uint8Array(capacity),
    Tile: {
      x: new Int32Array(tileCapacity),
      y: new Int32Array(tileCapacity),
      width: new Uint8Array(tileCapacity),
      height: new Uint8Array(tileCapacity),
      firstCell: new Int32Array(tileCapacity),
      population: new Uint16Array(tileCapacity),
      around: new Int32Array(tileCapacity * 9),
      seam: Array.from({ length: tileCapacity }),
      stale: new Uint8Array(tileCapacity),
      restless: new Uint8Array(tileCapacity),
    },
    Awake: {},
    Actor: {},
  };
}
