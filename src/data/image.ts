// Resources are objects that a game holds on to. An image of them keeps each object's fields beside the object itself,
// so it is quick to tell what has changed, and going back puts the very same objects in the very same places.
import { describeValue, isObject } from '../life/arguments.ts';
import { PluginError } from '../interfaces/errors.ts';

export type Fields = Record<string, unknown>;

/** An object, and what it held. An array has no keys. */
export interface Row {
  readonly object: Fields;
  readonly keys: readonly string[] | undefined;
  readonly values: readonly unknown[];
}

/**
 * An object of an initial value is a **fixture**: `setup` may have kept hold of it, so every world has one of its own.
 * It is named by its first place there, as a JSON pointer such as `/state/player`.
 */
export interface Fixtures {
  readonly names: ReadonlyMap<object, string>;
  /** For a fixture's name and one more step, the name of the fixture that began there. */
  readonly usual: ReadonlyMap<string, string>;
}

/** Some named objects at one moment. It never changes. */
export interface Image {
  /** The first row's object has a field for each name. */
  readonly rows: readonly Row[];
  readonly index: ReadonlyMap<unknown, number>;
  readonly fixtures: Fixtures;
  /** The first thing in it that could not be saved, and the name that it is under. */
  readonly flaw?: { readonly name: string; readonly what: string };
}

/** Well short of where reading or writing JSON would overflow the stack. */
const DEEPEST = 1000;
const NO_FIXTURES: Fixtures = { names: new Map(), usual: new Map() };

export const NO_DATA = imageOf({});

/** Takes an image of all that is in `top`. Rows of `last` that still hold are used again. */
export function imageOf(top: Fields, fixtures = NO_FIXTURES, last?: Image): Image {
  const rows: Row[] = [];
  const index = new Map<unknown, number>();
  const isOpen: boolean[] = [];
  let flaw: Image['flaw'];
  function visit(object: Fields, depth: number, name?: string): void {
    const old = last && rowOf(last, object);
    const row = old && stillHolds(old) ? old : readRow(object);
    const at = rows.push(row) - 1;
    index.set(object, at);
    isOpen[at] = true;
    const own = row === old && !last?.flaw ? undefined : flawInArray(row);
    if (own) flaw ??= { name: name ?? '', what: own };
    row.values.forEach((value, i) => {
      const [under, met] = [name ?? row.keys?.[i] ?? '', isObject(value) ? index.get(value) : undefined];
      let what = met === undefined ? flawIn(value) : isOpen[met] && 'an object that holds itself';
      if (!what && met === undefined && isObject(value)) {
        if (depth < DEEPEST) visit(value, depth + 1, under);
        else what = `objects more than ${DEEPEST} deep`;
      }
      if (what) flaw ??= { name: under, what };
    });
    isOpen[at] = false;
  }
  visit(top, 0);
  return { rows, index, fixtures, flaw };
}

/** An image of the same objects as they are now, which is `image` itself if nothing has changed. */
export function updated(image: Image): Image {
  const again = (): Image => imageOf(image.rows[0].object, image.fixtures, image);
  if (image.flaw) return again();
  let rows: Row[] | undefined;
  for (let i = 0; i < image.rows.length; i++) {
    const old = image.rows[i];
    if (stillHolds(old)) continue;
    const row = readRow(old.object);
    if (!isSmallChange(old, row)) return again();
    (rows ??= [...image.rows])[i] = row;
  }
  return rows ? { ...image, rows } : image;
}

export function rowOf({ rows, index }: Image, value: unknown): Row | undefined {
  const at = isObject(value) ? index.get(value) : undefined;
  return at === undefined ? undefined : rows[at];
}

/** What an image holds under each name. Its fields are to be read through the image too. */
export function entriesOf({ rows: [{ keys = [], values }] }: Image): Map<string, unknown> {
  return new Map(keys.map((name, i) => [name, values[i]]));
}

export function stillHolds({ object, keys, values }: Row): boolean {
  let i = 0;
  if (keys) {
    for (const key in object) if (key !== keys[i] || !Object.is(object[key], values[i++])) return false;
    return i === keys.length;
  }
  // Unlike the array itself, this list has any named fields.
  const items = Object.values(object);
  if (items.length !== values.length || object.length !== values.length) return false;
  while (i < items.length && Object.is(items[i], values[i])) i++;
  return i === items.length;
}

/** Gives an object exactly these fields, in this order. */
export function fill(object: Fields, { keys, values }: Omit<Row, 'object'>): void {
  const present = Object.keys(object);
  const kept = present.findIndex((key, i) => key !== (keys ? keys[i] : i < values.length && String(i)));
  // An object stays fast if it loses its last fields first.
  for (const key of kept < 0 ? [] : present.slice(kept).reverse()) delete object[key];
  if (Array.isArray(object)) object.length = keys ? 0 : values.length;
  values.forEach((value, i) => setField(object, keys ? keys[i] : i, value));
}

export function setField(object: Fields, key: string | number, value: unknown): void {
  // Assigning this one would change the prototype.
  if (key !== '__proto__') object[key] = value;
  else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * Makes a value as an image has it, out of other objects. What was shared is shared, by way of `made`.
 * `place` may give the object to fill for one of the image's, and a new one is made otherwise.
 */
export function copyOut(
  image: Image,
  value: unknown,
  made = new Map<object, Fields>(),
  place?: (object: object) => Fields | undefined,
): unknown {
  const row = rowOf(image, value);
  if (!row) return value;
  if (made.has(row.object)) return made.get(row.object);
  const own = place?.(row.object);
  const { keys, values } = row;
  const copy = own ?? ((keys ? {} : []) as Fields);
  made.set(row.object, copy);
  const copyPart = (part: unknown): unknown => (isObject(part) ? copyOut(image, part, made, place) : part);
  if (own) fill(own, { keys, values: values.map(copyPart) });
  else for (let i = 0; i < values.length; i++) setField(copy, keys ? keys[i] : i, copyPart(values[i]));
  return copy;
}

/** All that an image holds, in new objects. */
export function plainCopy(image: Image): Record<string, Fields> {
  return copyOut(image, image.rows[0].object) as Record<string, Fields>;
}

/** Throws where a save would lose something, such as a Map or Infinity. */
export function checkImage({ flaw }: Image, pluginOf: (name: string) => string | undefined): void {
  if (!flaw) return;
  throw new PluginError(
    `The plugin "${pluginOf(flaw.name)}" put ${flaw.what} in the resource "${flaw.name}", which can hold only plain JSON data.`,
  );
}

function readRow(object: Fields): Row {
  return Array.isArray(object)
    ? { object, keys: undefined, values: Array.from(object) }
    : { object, keys: Object.keys(object), values: Object.values(object) };
}

/** Whether a row holds the objects that it did, and nothing that cannot be saved. */
function isSmallChange(old: Row, row: Row): boolean {
  const [before, now] = [old.values.filter(isObject), row.values.filter(isObject)];
  return (
    before.length === now.length &&
    before.every((object, i) => object === now[i]) &&
    !flawInArray(row) &&
    !row.values.some(flawIn)
  );
}

function flawIn(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean')
    return undefined;
  if (typeof value !== 'object') return `a ${typeof value}`;
  const isPlain = (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype;
  return isPlain || Array.isArray(value) ? undefined : describeValue(value);
}

function flawInArray({ object, keys, values }: Row): string | undefined {
  if (keys) return undefined;
  if (values.includes(undefined)) return 'an array with undefined or a gap';
  return Object.values(object).length > values.length ? 'an array with named fields' : undefined;
}
