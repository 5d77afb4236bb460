// The part of `game` that declares state. All of it is rewound and saved, apart from records.
import { isRelation, isWildcard } from 'bitecs';
import { hasStore } from '../../ecs/bitecs.ts';
import type { Column, Declared, Places } from '../../ecs/components.ts';
import { FIRST_TILE } from '../../ecs/storage/ids.ts';
import type { FieldTypes, Game } from '../../interfaces/plugin.ts';
import { checkOptions, isObject, refuse } from '../../life/arguments.ts';
import type { Store } from '../../data/store.ts';
import { mapValues } from '../state/snapshot.ts';
import { derive } from './derive.ts';
import { guardLook } from './game-looks.ts';
import type { Setup } from './setup.ts';

type StateMethod =
  `add${'CellComponent' | 'Component' | 'Actor' | 'Relation' | 'Resource' | 'Setting' | 'Record'}`;

const PLACE = { x: Float64Array, y: Float64Array };

export function stateDeclarations(setup: Setup): Pick<Game, StateMethod | 'derive'> {
  const { simulation, plugin } = setup;
  const { world, registry, resources } = setup.stage;
  const everyId = world.components.Occupied.length;

  /** A save holds each piece of state under its name. */
  function claim(kind: string, name: string): void {
    if (typeof name !== 'string') refuse(`${kind} name`, name, 'text');
    setup.claim(`${kind} name "${name}"`);
  }

  /** Actors have their part of a component under its name. Cells have theirs as one column under each of `onCells`. */
  function add(declared: Declared, onCells: [name: string, column: Column][]): void {
    // A kind of actor may have the same name as a cell component.
    if (declared.cells !== 'all') claim('actor', declared.name);
    for (const [name, column] of onCells) {
      claim('cell component', name);
      world.cellColumns.set(name, column);
    }
    world.declared.set(declared.component, declared);
    world.actorColumns.push(...declared.fields.values());
    if (declared.cells === 'all') world.entities.addToCells(declared.component);
  }

  function addData<T extends object>(
    store: Store,
    kind: string,
    name: string,
    initial: T,
    outlastsDeal?: boolean,
  ): T {
    claim(kind, name);
    if (!isObject(initial)) refuse(`${kind} "${name}"`, initial, 'an object');
    return store.declare(plugin.name, name, initial, outlastsDeal);
  }

  return {
    addCellComponent(name, type) {
      const column = createColumn(name, type, everyId);
      const [has, fields] = [new Uint8Array(FIRST_TILE), new Map([['value', column]])];
      add({ name: `cell:${name}`, component: column, cells: 'all', has, fields }, [[name, column]]);
      return column;
    },
    addComponent(name, types) {
      if (types !== undefined && !isObject(types))
        refuse(`fields of "${name}"`, types, 'an object, as in { hp: Uint8Array }');
      const [has, fields] = [new Uint8Array(everyId), createFields(types ?? {}, everyId)];
      const component = componentOf(fields);
      const values = Array.from(fields, ([field, column]): [string, Column] => [`${name}.${field}`, column]);
      add({ name, component, cells: 'some', has, fields }, [[name, has], ...values]);
      return component as never;
    },
    addActor(name, options = {}) {
      checkOptions(`addActor("${name}")`, options, ['fields', 'look', 'smooth']);
      const { look, smooth } = options;
      const clash = smooth && Object.keys(PLACE).find((field) => Object.hasOwn(options.fields ?? {}, field));
      if (clash) refuse('field name', clash, 'another, since a smooth actor has that field already');
      const fields = createFields({ ...options.fields, ...(smooth && PLACE) }, FIRST_TILE);
      const component = componentOf(fields) as never;
      const { x, y }: Places = component;
      const places = smooth ? { x, y, before: { x: x.slice(), y: y.slice() } } : undefined;
      add({ name, component, cells: 'none', has: new Uint8Array(FIRST_TILE), fields, places }, []);
      const lookOf = guardLook(setup, `the look of "${name}"`, (actor) =>
        typeof look === 'function' ? look(actor, component) : look,
      );
      // A look that never changes is checked only now, and its sprite is loaded before play.
      const fixed = typeof look === 'function' ? undefined : lookOf(0);
      registry.actorLooks.set(component, typeof look === 'function' ? lookOf : () => fixed);
      return component;
    },
    addRelation(name, relation) {
      claim('relation', name);
      if (!isRelation(relation) || isWildcard(relation))
        refuse(`relation "${name}"`, relation, "what bitecs's createRelation returns");
      if (hasStore(relation))
        throw new Error(
          `The store of the relation "${name}" would not be saved. Keep those values in a component, from game.addComponent.`,
        );
      if (world.relations.declared.has(relation))
        throw new Error(`"${name}" is the same relation as "${world.relations.declared.get(relation)}".`);
      world.relations.declared.set(relation, name);
      return relation;
    },
    addResource: (name, initial) => addData(resources, 'resource', name, initial),
    addSetting: (name, initial) => addData(resources, 'resource', name, initial, true),
    addRecord: (name, initial) => addData(simulation.records, 'record', name, initial),
    derive: (compute, options) => derive(setup, compute, options),
  };
}

function createFields(types: FieldTypes, length: number): Map<string, Column> {
  return mapValues(Object.entries(types), (type, field) => {
    if (field === 'data' || field === 'component')
      refuse('field name', field, 'a name that bitecs does not reserve');
    return createColumn(field, type, length);
  });
}

/** An array that was put in a field's place, as by swapping two buffers, would not be saved. So that is a TypeError. */
function componentOf(fields: ReadonlyMap<string, Column>): object {
  const component = {};
  for (const [field, value] of fields) Object.defineProperty(component, field, { value, enumerable: true });
  return component;
}

function createColumn<T extends Column>(name: string, type: new (length: number) => T, length: number): T {
  const isTyped =
    typeof type === 'function' && 'BYTES_PER_ELEMENT' in type && typeof new type(1)[0] === 'number';
  if (isTyped) return new type(length);
  const given = typeof type === 'function' ? type.name : String(type);
  throw new RangeError(
    `The type of "${name}" cannot be ${given}: it must be a typed array of numbers, such as Uint8Array.`,
  );
}
