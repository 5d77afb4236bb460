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

/** Some columns as 32-bit words, each with the words that one of its values takes. */
type Words = { readonly words: Int32Array; readonly size: number }[];

const known = new WeakMap<World, Record<'actors' | 'cells', Words>>();

function wordsOf(columns: Column[]): Words {
  return columns.map(({ buffer, byteLength, BYTES_PER_ELEMENT }) => ({
    words: new Int32Array(buffer, 0, byteLength >> 2),
    size: BYTES_PER_ELEMENT / 4,
  }));
}

function hashColumns(world: World): number {
  let columns = known.get(world);
  if (!columns) {
    const { x, y } = world.components.Position;
    const own = [...world.declared.values()].flatMap(({ has, fields }) => [has, ...fields.values()]);
    known.set(
      world,
      (columns = { actors: wordsOf([x, y, ...own]), cells: wordsOf([...world.cellColumns.values()]) }),
    );
  }
  let hash = world.generator.getState()[0];
  for (const [from, to] of world.actors.ranges()) hash = add(hash + from + 31 * to, columns.actors, from, to);
  return add(hash, columns.cells, world.firstCell, Infinity);
}

function add(start: number, columns: Words, from: number, to: number): number {
  let hash = start | 0;
  for (const { words, size } of columns) {
    const end = Math.min(words.length, Math.ceil(to * size)) | 0;
    for (let i = (from * size) | 0; i < end; i++)
      if (words[i] !== 0) hash = ((Math.imul(hash ^ words[i], 0x01000193) ^ (hash >>> 15)) + i) | 0;
    hash = Math.imul(hash + 1, 31);
  }
  return hash;
}
