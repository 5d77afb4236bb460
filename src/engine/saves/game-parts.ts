// Reads what the plugins declared out of a saved board. Nothing is dropped or cut to fit: that is refused by name.
import type { Column } from '../../ecs/components.ts';
import { movedTo, NO_ACTORS, type ActorTable, type ComponentRows } from '../../ecs/storage/actor-table.ts';
import { IdSet } from '../../ecs/storage/id-set.ts';
import type { PackedColumn } from '../../ecs/storage/packing.ts';
import type { World } from '../../ecs/world.ts';
import type { SavedActor, SavedValue } from '../../formats/save/schema.ts';
import type { SavedState } from '../../interfaces/plugin.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { quote } from '../../life/quote.ts';
import { mapValues } from '../state/snapshot.ts';

/** A save holds something that the plugins have no place for. The message goes on from "This save holds". */
export class Misfit extends Error {}

export function undeclared(name: string): Misfit {
  return new Misfit(`${quote(name)}, which this version of the game does not declare`);
}

/** Reads for one world. A migration works in doubles, so after one, a value may be rounded to a float. */
export class PartsReader {
  readonly #world: World;
  readonly #mayRound: boolean;

  constructor(world: World, mayRound: boolean) {
    [this.#world, this.#mayRound] = [world, mayRound];
  }

  columns(saved: SavedState['components'], readCells: (rle: string) => CellSet): Map<string, PackedColumn> {
    const packed = mapValues(Object.entries(saved), ({ cells, values }, name) => {
      const column = this.#world.cellColumns.get(name);
      if (!column) throw undeclared(name);
      return { cells: readCells(cells), values: this.#fitted(name, values, column) };
    });
    for (const [name, { cells, values }] of packed)
      if (cells.population !== values.length) throw new Error(`The values of "${name}" are incomplete.`);
    return packed;
  }

  actors(saved: readonly SavedActor[]): ActorTable {
    if (saved.length === 0) return NO_ACTORS;
    const actors = saved.toSorted((a, b) => a.id - b.id);
    const ids = new IdSet();
    for (const { id } of actors) {
      if (ids.has(id)) throw new Error('Two actors share an id.');
      ids.put(id, id + 1, true);
    }
    const [x, y] = (['x', 'y'] as const).map((axis) => Int32Array.from(actors, (actor) => actor[axis]));
    const table = {
      ids: ids.ranges(),
      x,
      y,
      components: this.#components(actors),
      relations: this.#relations(actors, ids),
    };
    // A migration may have moved an actor's cell and not its fields.
    return movedTo(table, x, y);
  }

  #components(actors: readonly SavedActor[]): Map<string, ComponentRows> {
    const declared = new Map(Array.from(this.#world.declared.values(), (each) => [each.name, each]));
    for (const [name, values] of actors.flatMap(({ kinds }) => Object.entries(kinds))) {
      if (!declared.has(name)) throw undeclared(name);
      const dropped = Object.keys(values).find((field) => !declared.get(name)?.fields.has(field));
      if (dropped !== undefined) throw undeclared(`${name}.${dropped}`);
    }
    return mapValues(declared, ({ fields, places }, name) => {
      const rows = actors.map(({ kinds, left = {} }) => own(kinds, name) ?? own(left, name) ?? {});
      return {
        has: Uint8Array.from(actors, ({ kinds }) => Number(Object.hasOwn(kinds, name))),
        fields: mapValues(fields, (column, field) =>
          this.#fitted(
            `${name}.${field}`,
            rows.map((row) => own(row, field) ?? 0),
            column,
          ),
        ),
        smooth: places !== undefined,
      };
    });
  }

  /** A pair goes with its target, if a migration has taken that away. */
  #relations(actors: readonly SavedActor[], ids: IdSet): ActorTable['relations'] {
    const all = new Map(
      Array.from(this.#world.relations.declared.values(), (name) => [name, new Map<number, number[]>()]),
    );
    for (const { id, relations = {} } of actors) {
      for (const [name, targets] of Object.entries(relations)) {
        if (!all.has(name)) throw undeclared(name);
        const living = targets.filter((target) => ids.has(target));
        if (living.length > 0) all.get(name)?.set(id, living);
      }
    }
    return all;
  }

  #fitted(name: string, saved: readonly SavedValue[], column: Column): Column {
    const numbers = saved.map(Number);
    const values = new (column.constructor as new (values: number[]) => Column)(numbers);
    const mayRound = this.#mayRound && values instanceof Float32Array;
    const lost = numbers.find(
      (number, i) =>
        values[i] !== number && !Object.is(values[i], number) && !(mayRound && Number.isFinite(values[i])),
    );
    if (lost === undefined) return values;
    throw new Misfit(
      `${lost} in "${name}", which this version of the game keeps in a ${column.constructor.name}`,
    );
  }
}

/** A field by a name that a plugin chose, which may be "constructor". */
function own<Value>(object: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(object, name) ? object[name] : undefined;
}
