// What only development asks of a look. A production build draws what it can of a wrong one.
import { query } from 'bitecs';
import { cellsInOrder } from '../ecs/cells.ts';
import { statesIn } from '../ecs/states.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Look } from '../interfaces/looks.ts';
import { checkOptions, isObject, refuse } from '../life/arguments.ts';

type Field = readonly [isRight: (value: unknown) => boolean, allowed: string];

const isNumber = (value: unknown): boolean => typeof value === 'number' && !Number.isNaN(value);
const isPoint = (value: unknown): boolean =>
  isObject(value) && Object.entries(value).every(([axis, by]) => /^[xy]$/.test(axis) && isNumber(by ?? 0));
const NUMBER: Field = [isNumber, 'a number'];
/** Either any value will do, or production checks it too. */
const ANY: Field = [() => true, ''];

const FIELDS: Record<keyof Look, Field> = {
  sprite: ANY,
  shape: [(value) => value === 'circle' || value === 'square', '"circle" or "square"'],
  text: [(value) => typeof value === 'string' || typeof value === 'number', 'text or a number'],
  // A share such as hp / most may come to NaN, which is an empty bar.
  bar: [(value) => typeof value === 'number', 'a number from 0 to 1'],
  tint: [isNumber, 'a color such as 0xff0000'],
  alpha: NUMBER,
  scale: NUMBER,
  angle: NUMBER,
  flip: ANY,
  offset: [isPoint, 'an object with numbers for x and y, as in { y: -1 }'],
  depth: NUMBER,
  label: ANY,
  sheet: ANY,
  frames: ANY,
  fps: NUMBER,
};

/** Throws if a look has a field that looks do not have, or a value of the wrong kind. */
export function checkFields(look: Look): void {
  if (!isObject(look)) refuse('look', look, 'an object, as in { tint: 0xff0000 }');
  for (const [name, value] of Object.entries(look)) {
    if (!Object.hasOwn(FIELDS, name)) checkOptions('A look', { [name]: value }, Object.keys(FIELDS));
    const [isRight, allowed] = FIELDS[name as keyof Look];
    if (value !== undefined && value !== null && !isRight(value)) refuse(`${name} of a look`, value, allowed);
  }
}

/** Asks for the look of each actor, as a page would, and `withCells` of each cell too. */
export function askForLooks({ world, registry }: Simulation, withCells: boolean): void {
  const { actorLooks, creatureLooks, layers } = registry;
  for (const [kind, lookOf] of actorLooks) for (const actor of query(world, [kind])) lookOf(actor);
  if (!withCells) return;
  for (const lookOf of [...layers.under, ...layers.over])
    for (const cell of cellsInOrder(world)) lookOf(cell);
  for (const lookOf of creatureLooks)
    for (const cell of cellsInOrder(world)) if (statesIn(world)[cell]) lookOf(cell);
}
