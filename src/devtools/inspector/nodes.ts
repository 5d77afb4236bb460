// A game's state as a tree. Nothing is read until it is asked for, so a closed branch costs nothing.
import { setField, type Fields } from '../../data/image.ts';
import { findCell } from '../../ecs/cells.ts';
import type { Column, Declared } from '../../ecs/components.ts';
import { checkActorPlace } from '../../ecs/smooth.ts';
import { statesIn } from '../../ecs/states.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { isObject, refuse } from '../../life/arguments.ts';
import { CellSet, type Point } from '../../life/cells/cell-set.ts';

export type Selection = { readonly actor: number } | Point;

export interface Leaf {
  /** Such as `state.lives`. */
  readonly path: string;
  readonly value: unknown;
  /** Throws unless some text is a value that it can hold. The result writes that value. Without this, it is only shown. */
  readonly prepare?: (text: string) => () => void;
  readonly isRecord?: boolean;
}

export interface Branch {
  readonly path: string;
  readonly size: number;
  /** Some of its children, by name. */
  children(from: number, to: number): [name: string, node: Node][];
  /** For an actor, its id. */
  readonly actor?: number;
}

export type Node = Leaf | Branch;

function branch<Item>(
  path: string,
  items: readonly Item[],
  child: (item: Item, i: number) => [string, Node],
): Branch {
  return {
    path,
    size: items.length,
    children: (from, to) => items.slice(from, to).map((item, i) => child(item, from + i)),
  };
}

/** Resources or records. */
export function dataNode(object: Fields, path: string, isRecord: boolean): Branch {
  function child(key: string): [string, Node] {
    const [value, own] = [object[key], path ? `${path}.${key}` : key];
    if (isObject(value)) return [key, dataNode(value, own, isRecord)];
    function prepare(text: string): () => void {
      const parsed = parseLike(value, text, own);
      return () => setField(object, key, parsed);
    }
    return [key, { path: own, value, prepare, isRecord }];
  }
  return Array.isArray(object)
    ? branch(path, object, (_, i) => child(String(i)))
    : branch(path, Object.keys(object), child);
}

/** A value keeps its type. One that has none yet takes JSON. */
function parseLike(old: unknown, text: string, path: string): unknown {
  if (typeof old === 'string') return text;
  if (typeof old === 'number') return parseNumber(text, path);
  const [word, isBoolean] = [text.trim(), typeof old === 'boolean'];
  if (word === 'true' || word === 'false') return word === 'true';
  if (isBoolean) refuse(`value of ${path}`, text, 'true or false');
  if (word === 'null') return null;
  return /^".*"$/.test(word)
    ? word.slice(1, -1)
    : parseNumber(text, path, 'a number, true, false, null or "text"');
}

function parseNumber(text: string, path: string, allowed = 'a number'): number {
  return text.trim() !== '' && Number.isFinite(Number(text))
    ? Number(text)
    : refuse(`value of ${path}`, text, allowed);
}

function parseWhole(text: string, path: string, lowest: number, highest: number): number {
  const allowed = `a whole number from ${lowest} to ${highest}`;
  const number = parseNumber(text, path, allowed);
  return Number.isInteger(number) && number >= lowest && number <= highest
    ? number
    : refuse(`value of ${path}`, number, allowed);
}

function columnLeaf(column: Column, id: number, path: string, isPlace = false): Leaf {
  function prepare(text: string): () => void {
    const [type, count] = [column.constructor.name, 2 ** (8 * column.BYTES_PER_ELEMENT)];
    const lowest = type.startsWith('Int') ? -count / 2 : 0;
    const number = type.startsWith('Float')
      ? parseNumber(text, path)
      : parseWhole(text, path, lowest, lowest + count - 1);
    if (type === 'Float32Array' && !Number.isFinite(Math.fround(number)))
      refuse(`value of ${path}`, number, 'one that a Float32Array can hold');
    if (isPlace) checkActorPlace(number, number);
    return () => (column[id] = number);
  }
  return { path, value: column[id], prepare };
}

function componentNode({ name, fields, places }: Declared, id: number): Branch {
  return branch(`${name}[${id}]`, [...fields], ([field, column]) => [
    field,
    columnLeaf(column, id, `${name}.${field}[${id}]`, column === places?.x || column === places?.y),
  ]);
}

/** The actors that have each component. */
export function actorsNode(simulation: Simulation): Branch {
  const { declared, entities, actors, components } = simulation.world;
  const kinds = [...declared.values()].filter(({ cells }) => cells !== 'all');
  return branch('', kinds, ({ name, component, cells, has }) => {
    const ids =
      cells === 'none'
        ? entities.with(component)
        : entities.with(components.Actor).filter((id) => has[id] && actors.has(id));
    return [name, branch(name, ids, (actor) => [`#${actor}`, { ...actorNode(simulation, actor), actor }])];
  });
}

function actorNode({ world }: Simulation, id: number): Branch {
  const own = [...world.declared.values()].filter(({ has }) => has[id]);
  const { Position } = world.components;
  const parts = own.map((declared): [string, Node] => [declared.name, componentNode(declared, id)]);
  // The cell of a smooth actor follows from its own x and y.
  if (!own.some(({ places }) => places))
    parts.push([
      'Position',
      branch(`Position[${id}]`, ['x', 'y'] as const, (axis) => [
        axis,
        columnLeaf(Position[axis], id, `Position.${axis}[${id}]`),
      ]),
    ]);
  for (const [name, targets] of world.relations.pack())
    if (targets.has(id))
      parts.push([name, { path: `${name}[${id}]`, value: `#${targets.get(id)?.join(', #')}` }]);
  return branch(`#${id}`, parts, (part) => part);
}

function cellNode(simulation: Simulation, { x, y }: Point): Branch {
  const { world } = simulation;
  const cell = findCell(world, x, y);
  const name = world.components.State ? 'State' : 'Occupied';
  function prepare(text: string): () => void {
    const state = parseWhole(text, name, 0, world.rule.states - 1);
    return () => simulation.board.put(CellSet.from([[0, 0]]), { x, y }, state);
  }
  const parts: [string, Node][] = [
    [name, { path: name, value: cell === undefined ? 0 : statesIn(world)[cell], prepare }],
  ];
  if (cell === undefined) return branch('cell', parts, (part) => part);
  parts.push(['Neighbors', { path: 'Neighbors', value: world.components.Neighbors[cell] }]);
  for (const declared of world.declared.values()) {
    const own = declared.name.replace(/^cell:/, '');
    if (declared.cells === 'all')
      parts.push([own, columnLeaf(declared.component as Column, cell, `${own}[${cell}]`)]);
    else if (declared.has[cell]) parts.push([declared.name, componentNode(declared, cell)]);
  }
  return branch('cell', parts, (part) => part);
}

/** There is none for an actor that is gone. */
export function selectedNode(simulation: Simulation, selection: Selection): Branch | undefined {
  if (!('actor' in selection)) return cellNode(simulation, selection);
  return simulation.world.actors.has(selection.actor) ? actorNode(simulation, selection.actor) : undefined;
}
