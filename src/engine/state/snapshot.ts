import { addComponent, commitRemovals, hasComponent, query } from 'bitecs';
import { addActor } from '../../ecs/actors.ts';
import type { Column } from '../../ecs/components.ts';
import { removeEntities } from '../../ecs/storage/ids.ts';
import { packColumn, packOccupied, unpack, type PackedColumn } from '../../ecs/storage/packing.ts';
import { resumedGenerator, seededGenerator } from '../../ecs/random.ts';
import { fitTiles } from '../../ecs/systems/fit-tiles.ts';
import type { World } from '../../ecs/world.ts';
import { CellSetBuilder, type CellSet } from '../../life/cells/cell-set.ts';
import { LimitError } from '../../life/limits.ts';
import type { Declarations } from '../plugins/registry.ts';
import type { BoardSettings } from './options.ts';
import { fillFromJson } from '../plugins/resources.ts';

/** How a board came to be: the part of the state that is not in the world. */
export interface Origin {
  readonly seed: number;
  readonly density: number;
  /** Whether someone drew or opened something, so that the seed no longer deals this board. */
  readonly edited: boolean;
  /** What Restart goes back to. `now` stands for the present state, until something moves on from it. */
  readonly start: Snapshot | 'now' | null;
}

export interface ActorState {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** The fields of each kind that it is. */
  readonly kinds: Record<string, Record<string, number>>;
}

/** The whole state of an environment. History, saves and scratch copies are all made of these. It never changes. */
export interface Snapshot extends BoardSettings, Origin {
  readonly generation: number;
  readonly random: readonly number[];
  readonly cells: CellSet;
  readonly columns: ReadonlyMap<string, PackedColumn>;
  readonly actors: readonly ActorState[];
  /** Each resource as JSON. One that is left out has its initial value. */
  readonly resources: ReadonlyMap<string, string>;
  readonly result: string | null;
}

/** A random board at generation 0, before any plugin has touched it. */
export function dealtSnapshot({ width, height, edges, rule, seed, density }: BoardSettings): Snapshot {
  const generator = seededGenerator(seed);
  const builder = new CellSetBuilder();
  for (let y = 0; density > 0 && y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (generator.next() >>> 0 < density * 2 ** 32) builder.addBits(x, y, 1);
    }
  }
  return {
    width,
    height,
    edges,
    rule,
    seed,
    density,
    edited: false,
    start: null,
    generation: 0,
    random: generator.getState(),
    cells: builder.build(),
    columns: new Map(),
    actors: [],
    resources: new Map(),
    result: null,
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

export function capture(world: World, declared: Declarations, origin: Origin): Snapshot {
  return {
    width: world.width,
    height: world.height,
    edges: world.edges,
    rule: world.rule,
    seed: origin.seed,
    density: origin.density,
    edited: origin.edited,
    start: origin.start,
    generation: world.generation,
    random: world.generator.getState(),
    cells: packOccupied(world),
    columns: mapValues(declared.cellComponents, (column) => packColumn(world, column)),
    actors: declared.actorKinds.size > 0 ? captureActors(world, declared) : [],
    resources: mapValues(declared.resources, ({ value }) => JSON.stringify(value)),
    result: declared.result,
  };
}

function captureActors(world: World, { actorKinds }: Declarations): ActorState[] {
  const { Position, Actor } = world.components;
  const ids = Array.from(query(world, [Actor])).sort((a, b) => a - b);
  return ids.map((id) => {
    const kinds: ActorState['kinds'] = {};
    for (const [name, { component }] of actorKinds) {
      if (!hasComponent(world, id, component)) continue;
      kinds[name] = Object.fromEntries(
        Object.entries(component).map(([field, column]) => [field, column[id]]),
      );
    }
    return { id, x: Position.x[id], y: Position.y[id], kinds };
  });
}

/** Writes a snapshot into a world of the same shape. */
export function applySnapshot(world: World, declared: Declarations, snapshot: Snapshot): void {
  world.rule = snapshot.rule;
  world.generation = snapshot.generation;
  world.generator = resumedGenerator(snapshot.random);
  declared.result = snapshot.result;
  for (const [name, { value, initial }] of declared.resources)
    fillFromJson(value, snapshot.resources.get(name) ?? initial);
  if (declared.actorKinds.size > 0) applyActors(world, declared, snapshot.actors);

  const columns = new Map<Column, PackedColumn>();
  for (const [name, column] of declared.cellComponents) {
    const packed = snapshot.columns.get(name);
    if (packed) columns.set(column, packed);
  }
  unpack(world, snapshot.cells, columns);
  try {
    fitTiles(world);
  } catch (error) {
    // A board at its limit can still be shown and saved. The next generation reports the limit.
    if (!(error instanceof LimitError)) throw error;
  }
}

function applyActors(world: World, { actorKinds }: Declarations, actors: readonly ActorState[]): void {
  for (const id of query(world, [world.components.Actor]).slice()) removeEntities(world, id, 1);
  commitRemovals(world);
  for (const { id, x, y, kinds } of actors) {
    addActor(world, id, [], x, y);
    for (const [name, { component }] of actorKinds) {
      if (!Object.hasOwn(kinds, name)) continue;
      addComponent(world, id, component);
      for (const [field, column] of Object.entries(component)) column[id] = kinds[name][field] ?? 0;
    }
  }
}

export function mapValues<From, To>(
  map: ReadonlyMap<string, From>,
  change: (value: From, name: string) => To,
): Map<string, To> {
  const changed = new Map<string, To>();
  for (const [name, value] of map) changed.set(name, change(value, name));
  return changed;
}
