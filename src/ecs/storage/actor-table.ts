// Copies the actors out of the world and back in, as columns with a row for each living id.
import { removeEntity } from 'bitecs';
import type { Column } from '../components.ts';
import type { Targets } from '../relations.ts';
import { nearestCell, rememberPlaces } from '../smooth.ts';
import type { World } from '../world.ts';
import { IdSet, type IdRange } from './id-set.ts';
import { FIRST_TILE } from './ids.ts';

/** One component's part of a table. As in bitecs, an actor keeps its values when it loses the component. */
export interface ComponentRows {
  readonly has: Uint8Array;
  readonly fields: ReadonlyMap<string, Column>;
  readonly smooth: boolean;
}

export interface ActorTable {
  /** The ids of the rows, ascending. */
  readonly ids: readonly IdRange[];
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** By name. A table with no rows has none. */
  readonly components: ReadonlyMap<string, ComponentRows>;
  readonly relations: Targets;
}

const NONE = new Int32Array(0);
export const NO_ACTORS: ActorTable = {
  ids: [],
  x: NONE,
  y: NONE,
  components: new Map(),
  relations: new Map(),
};

export function packActors(world: World): ActorTable {
  const ids = world.actors.ranges();
  if (ids.length === 0) return NO_ACTORS;
  const count = ids.reduce((sum, [from, to]) => sum + to - from, 0);
  function gather<Values extends Column>(column: Values): Values {
    const Type = column.constructor as new (buffer: ArrayBuffer) => Values;
    const rows = new Type(new ArrayBuffer(count * column.BYTES_PER_ELEMENT));
    copyRows(ids, column, rows, 'out');
    return rows;
  }
  const components = new Map<string, ComponentRows>();
  for (const { name, has, fields, places } of world.declared.values()) {
    const gathered = new Map(Array.from(fields, ([field, column]) => [field, gather(column)]));
    components.set(name, { has: gather(has), fields: gathered, smooth: places !== undefined });
  }
  const { x, y } = world.components.Position;
  return { ids, x: gather(x), y: gather(y), components, relations: world.relations.pack() };
}

/** Makes the world's actors those of a table. An actor that is in both is never removed. */
export function unpackActors(world: World, table: ActorTable): void {
  const { entities, actors, components } = world;
  const { ids } = table;
  const relate = world.relations.prune(table.relations);
  if (actors.ranges() !== ids) {
    const wanted = new IdSet();
    for (const [from, to] of ids) wanted.put(from, to, true);
    for (const actor of actors.without(wanted)) removeEntity(world, actor);
    for (const actor of wanted.without(actors)) entities.add(actor, [components.Actor, components.Position]);
  }
  // Memberships change before values do, so that what leaves a query is noted with the values that it had.
  for (const { name, component, has } of world.declared.values()) {
    const rows = table.components.get(name)?.has;
    let row = 0;
    for (const [from, to] of ids) {
      for (let actor = from; actor < to; actor++, row++) {
        const should = rows ? rows[row] : 0;
        if (has[actor] !== should) entities.put(actor, component, should === 1);
      }
    }
  }
  relate();
  copyRows(ids, components.Position.x, table.x, 'in');
  copyRows(ids, components.Position.y, table.y, 'in');
  for (const { name, fields } of world.declared.values()) {
    for (const [field, column] of fields) {
      const rows = table.components.get(name)?.fields.get(field);
      const Type = column.constructor as new (values: Column) => Column;
      if (rows) copyRows(ids, column, rows.constructor === Type ? rows : new Type(rows), 'in');
      else column.fill(0, 0, FIRST_TILE);
    }
  }
  rememberPlaces(world);
}

/** A table leaves out the ids that are no actor's. Their values are set to zero, so that a load has the same there. */
export function clearVacantRows(world: World): void {
  const living = world.actors.ranges();
  for (const column of world.actorColumns) {
    const bits = bitsOf(column);
    for (let i = 0, from = 0; i < living.length; from = living[i++][1]) {
      const to = living[i][0];
      if (to - from >= LONG_RANGE) bits.fill(0, from, to);
      else for (let id = from; id < to; id++) bits[id] = 0;
    }
    bits.fill(0, living.at(-1)?.[1] ?? 0, FIRST_TILE);
  }
}

export function idsIn({ ids }: ActorTable): number[] {
  return ids.flatMap(([from, to]) => Array.from({ length: to - from }, (_, i) => from + i));
}

/** The same actors on other cells. A smooth one keeps its place within its cell. */
export function movedTo(table: ActorTable, x: Int32Array, y: Int32Array): ActorTable {
  const components = new Map(table.components);
  for (const [name, { has, fields, smooth }] of table.components) {
    if (!smooth) continue;
    const moved = new Map(fields);
    for (const [field, cells] of Object.entries({ x, y })) {
      const follow = (at: number, row: number): number =>
        has[row] && cells[row] !== nearestCell(at) ? at + (cells[row] - nearestCell(at)) : at;
      moved.set(field, Float64Array.from(fields.get(field) ?? [], follow));
    }
    components.set(name, { has, fields: moved, smooth });
  }
  return { ...table, x, y, components };
}

export function columnsOf({ x, y, components }: ActorTable): Column[] {
  return [x, y, ...Array.from(components.values(), ({ has, fields }) => [has, ...fields.values()]).flat()];
}

/** From this many ids on, one call of a typed array's own method is quicker than a loop. */
const LONG_RANGE = 48;

/** Copies some ranges of a column out to an array of the same type, one after another, or back in. */
function copyRows(ids: readonly IdRange[], column: Column, rows: Column, way: 'in' | 'out'): void {
  const isOut = way === 'out';
  const [source, target] = (isOut ? [column, rows] : [rows, column]).map(bitsOf);
  let row = 0;
  for (const range of ids) {
    const count = range[1] - range[0];
    const from = isOut ? range[0] : row;
    const to = isOut ? row : range[0];
    if (count >= LONG_RANGE) target.set(source.subarray(from, from + count), to);
    else for (let i = 0; i < count; i++) target[to + i] = source[from + i];
    row += count;
  }
}

/** A column's bytes as one of four types. A loop that meets more types than that is many times slower. */
function bitsOf({ buffer, BYTES_PER_ELEMENT: size }: Column): Column {
  return new [Uint8Array, Uint16Array, Int32Array, Float64Array][31 - Math.clz32(size)](
    buffer as ArrayBuffer,
  );
}
