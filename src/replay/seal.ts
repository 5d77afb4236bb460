// A program can change a game behind the engine's back. A seal shows that it has, at far less than a snapshot's cost.
import type { Column } from '../ecs/components.ts';
import type { World } from '../ecs/world.ts';
import type { Simulation } from '../engine/state/simulation.ts';

/** Some values, of which one differs after any change. Only a `thorough` one sees a write to a declared column. */
export function sealOf({ world, play, provenance, resources }: Simulation, thorough: boolean): unknown[] {
  const { revision, generation, tick, nextActor } = world;
  const columns = thorough && hashColumns(world);
  return [
    provenance,
    resources.latest,
    revision,
    generation,
    tick,
    nextActor,
    play.speed,
    play.result,
    columns,
  ];
}

const words = new WeakMap<Column, Int32Array>();

function hashColumns(world: World): number {
  const { x, y } = world.components.Position;
  const ids = world.actors.ranges();
  let hash = world.generator.getState()[0];
  const addActors = (column: Column): void => {
    for (const [from, to] of ids) hash = add(hash + from + 31 * to, column, from, to);
  };
  addActors(x);
  addActors(y);
  for (const { has, fields, cells } of world.declared.values()) {
    if (cells === 'all') continue;
    addActors(has);
    fields.forEach(addActors);
  }
  for (const column of world.cellColumns.values()) hash = add(hash, column, 0, column.length);
  return hash;
}

/** Adds some rows of a column to a hash, four bytes at a time. */
function add(start: number, column: Column, from: number, to: number): number {
  const all = words.get(column) ?? new Int32Array(column.buffer, 0, column.byteLength >> 2);
  words.set(column, all);
  const size = column.BYTES_PER_ELEMENT;
  let hash = start | 0;
  for (let i = (from * size) >> 2, end = Math.min(all.length, (to * size + 3) >> 2); i < end; i++)
    hash = Math.imul(hash ^ all[i], 0x01000193) ^ (hash >>> 15);
  return hash;
}
