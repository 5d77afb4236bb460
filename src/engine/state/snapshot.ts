import { seededGenerator } from '../../life/numbers/random.ts';
import { NO_ACTORS, type ActorTable } from '../../ecs/storage/actor-table.ts';
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import { CellSetBuilder } from '../../life/cells/cell-set.ts';
import type { Cells } from '../../life/cells/cells.ts';
import { firstDifference } from '../../data/difference.ts';
import { NO_DATA, type Image } from '../../data/image.ts';
import { writeImage } from '../../data/json.ts';
import type { BoardSettings } from './options.ts';

/** What the file that a board was opened from said of it. */
export interface About {
  readonly name?: string;
  readonly author?: string;
  readonly comments: readonly string[];
}

/** Where a board came from: the part of the state that is not in the world. */
export interface Provenance {
  /** An empty object that identifies this board, however it changes. A deal, a file or a link gets a new one. It is not saved. */
  readonly board: object;
  readonly seed: number;
  readonly density: number;
  /** Whether someone drew or opened something, so that the seed no longer deals this board. */
  readonly edited: boolean;
  /** The generation at which the player last drew, if they have. */
  readonly lastEdit: number | null;
  /** What Restart goes back to. `now` means that the present state is the start, and null that there is none. */
  readonly start: Snapshot | 'now' | null;
  readonly about: About | null;
}

/** The provenance of a board that has just been dealt, apart from its seed and density. */
export function untouched(): Omit<Provenance, 'seed' | 'density'> {
  return { board: {}, edited: false, lastEdit: null, start: null, about: null };
}

/** The whole state of an environment. History, saves and scratch copies are all made of these. It never changes. */
export interface Snapshot extends BoardSettings, Provenance {
  readonly generation: number;
  readonly tick: number;
  /** The speed that the game has set since the deal, if it has. */
  readonly speed: number | null;
  /** In a game with ticks, the progress toward the next generation. See `PlayState.owed`. */
  readonly owed: number;
  readonly random: readonly number[];
  readonly cells: Cells;
  readonly columns: ReadonlyMap<string, PackedColumn>;
  readonly actors: ActorTable;
  /** The id that `spawn` tries first. */
  readonly nextActor: number;
  /** A resource that is left out has its initial value. */
  readonly resources: Image;
  readonly result: string | null;
}

/** A random board at generation 0, before any plugin has touched it. */
export function dealtSnapshot(settings: BoardSettings): Snapshot {
  const { width, height, seed, density } = settings;
  const generator = seededGenerator(seed);
  const builder = new CellSetBuilder();
  for (let y = 0; density > 0 && y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (generator.next() >>> 0 < density * 2 ** 32) builder.addBits(x, y, 1);
    }
  }
  const progress = { generation: 0, tick: 0, nextActor: 1, speed: null, owed: 0, result: null };
  return {
    ...settings,
    ...untouched(),
    ...progress,
    random: generator.getState(),
    cells: builder.build(),
    columns: new Map(),
    actors: NO_ACTORS,
    resources: NO_DATA,
  };
}

/** An empty board that is its own start, for someone to draw on or put a pattern on. */
export function blankSnapshot(settings: BoardSettings): Snapshot {
  return {
    ...dealtSnapshot({ ...settings, density: 0 }),
    density: settings.density,
    edited: true,
    start: 'now',
  };
}

/** Whether two states hold the same board and game, wherever each came from. */
export function sameState(a: Snapshot, b: Snapshot): boolean {
  const settings = ['width', 'height', 'grid', 'random'] as const;
  const clock = ['generation', 'tick', 'speed', 'owed'] as const;
  const parts = [...settings, ...clock, 'actors', 'nextActor', 'result'] as const;
  return (
    a.rule.spelling === b.rule.spelling &&
    parts.every((part) => !firstDifference(a[part], b[part])) &&
    (a.resources === b.resources || !firstDifference(writeImage(a.resources), writeImage(b.resources))) &&
    a.cells.sameAs(b.cells) &&
    a.columns.size === b.columns.size &&
    [...a.columns].every(([name, column]) => sameColumn(column, b.columns.get(name)))
  );
}

export function sameColumn(a: PackedColumn, b: PackedColumn | undefined): b is PackedColumn {
  if (a === b || !b) return a === b;
  const { cells, values } = b;
  return a.cells.sameAs(cells) && a.values.every((value, i) => Object.is(value, values[i]));
}

export function mapValues<From, To>(
  entries: Iterable<readonly [string, From]>,
  change: (value: From, name: string) => To,
): Map<string, To> {
  const changed = new Map<string, To>();
  for (const [name, value] of entries) changed.set(name, change(value, name));
  return changed;
}
