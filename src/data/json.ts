// An image as plain JSON, with marks for what JSON cannot say. A mark names its place by a JSON pointer.
import type { Mark } from '../formats/save/schema.ts';
import { isObject } from '../life/arguments.ts';
import { imageOf, plainCopy, rowOf, setField, type Fields, type Fixtures, type Image } from './image.ts';

interface Written {
  readonly values: Record<string, object>;
  readonly marks: Mark[];
}

/** Objects that are being read. `chosen` has those that a mark named as a fixture, or as none. */
export interface Draft {
  top: Record<string, Fields>;
  readonly chosen: Map<object, string | undefined>;
}

interface Place {
  readonly parent: Fields;
  readonly key: string;
  readonly value: unknown;
  readonly at: string;
  /** Where its value was first met, if that is an object. */
  readonly first: string | undefined;
}

/** Each field of each object, the outermost first. An object is entered only where it is first met. */
export function* placesIn(image: Image): Generator<Place> {
  const met = new Map<unknown, string>([[image.rows[0].object, '']]);
  for (const [object, path] of met) {
    const { object: parent, keys, values } = rowOf(image, object) ?? image.rows[0];
    for (const [i, value] of values.entries()) {
      const key = keys?.[i] ?? String(i);
      const isPlain = !isObject(value) && value !== undefined && !Object.is(value, -0);
      const at = isPlain ? '' : stepTo(path, key);
      if (rowOf(image, value) && !met.has(value)) met.set(value, at);
      yield { parent, key, value, at, first: isPlain ? undefined : met.get(value) };
    }
  }
}

export function stepTo(path: string, key: string): string {
  return `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** Whether a pointer leads to what has a name, or into it. */
export function isUnder(name: string, pointer: string): boolean {
  return `${pointer}/`.startsWith(`${stepTo('', name)}/`);
}

export function writeImage(image: Image): Written {
  const { names } = image.fixtures;
  const values = {};
  const copies = new Map<unknown, Fields>([[image.rows[0].object, values]]);
  const marks: Mark[] = [];
  for (const place of placesIn(image)) {
    const { parent, key, value, at, first } = place;
    let written = value;
    if (first === at) {
      copies.set(value, (written = Array.isArray(value) ? [] : {}) as Fields);
      const name = names.get(value as object);
      if (name !== usualFixture(image, names, place))
        marks.push(name ? [at, 'fixture', name] : [at, 'fixture']);
    } else if (at !== '') {
      written = value === 0 ? 0 : null;
      marks.push(first ? [at, 'same', first] : [at, value === 0 ? '-0' : 'undefined']);
    }
    setField(copies.get(parent) as Fields, key, written);
  }
  return { values, marks };
}

/** Follows the marks. Throws if one leads nowhere. */
export function draftOf({ values, marks }: Written): Draft {
  const top = structuredClone(values) as Draft['top'];
  const chosen = new Map<object, string | undefined>();
  function find(pointer = ''): { parent: Fields; key: string; value: unknown } {
    let place = { parent: {}, key: '', value: top as unknown };
    for (const step of pointer.split('/').slice(1)) {
      const [parent, key] = [place.value, step.replaceAll('~1', '/').replaceAll('~0', '~')];
      if (!isObject(parent) || !Object.prototype.propertyIsEnumerable.call(parent, key))
        throw new Error('A mark in its resources leads nowhere.');
      place = { parent, key, value: parent[key] };
    }
    return place;
  }
  for (const [at, kind, other] of marks) {
    const { parent, key, value } = find(at);
    if (kind === 'fixture') chosen.set(Object(value), other);
    else if (parent !== top)
      setField(parent, key, kind === 'same' ? find(other).value : kind === '-0' ? -0 : undefined);
  }
  return { top, chosen };
}

/** The image of a draft, in which each object that no mark named is the fixture that began in its place. */
export function imageOfDraft({ top, chosen }: Draft, usual: Fixtures['usual']): Image {
  const names = new Map<object, string>();
  const image = imageOf(top, { names, usual });
  for (const place of placesIn(image)) {
    const object = place.value as object;
    if (place.first !== place.at) continue;
    const name = chosen.has(object) ? chosen.get(object) : usualFixture(image, names, place);
    if (name !== undefined) names.set(object, name);
  }
  return image;
}

function usualFixture(image: Image, names: Fixtures['names'], { parent, key }: Place): string | undefined {
  const within = parent === image.rows[0].object ? '' : names.get(parent);
  return within === undefined ? undefined : image.fixtures.usual.get(stepTo(within, key));
}

/** The paths of the fields that were in an initial value and are not in an image, since a game deleted them. */
export function absentFields(initial: Fields, image: Image): string[][] {
  return lacking(initial, plainCopy(image), []).map(({ path }) => path);
}

/** Gives each field that a draft lacks its initial value, if `isNew` says of its path that no game deleted it. */
export function addNewFields(initial: Fields, { top }: Draft, isNew: (path: string[]) => boolean): void {
  for (const { path, from, value } of lacking(initial, top, []))
    if (isNew(path)) setField(from, path[path.length - 1], value);
}

/** Says of a path whether it is not among those that `absentFields` gave. */
export function notAmong(absent: readonly string[][]): (path: string[]) => boolean {
  const paths = new Set(absent.map((path) => JSON.stringify(path)));
  return (path) => !paths.has(JSON.stringify(path));
}

/** The fields of `initial`, at any depth outside arrays, that `saved` does not have. A whole resource is no field. */
function lacking(
  initial: unknown,
  saved: unknown,
  path: string[],
): { path: string[]; from: Fields; value: unknown }[] {
  if (!hasFields(initial) || !hasFields(saved)) return [];
  return Object.entries(initial).flatMap(([field, value]) => {
    if (Object.hasOwn(saved, field)) return lacking(value, saved[field], [...path, field]);
    return path.length > 0 ? { path: [...path, field], from: saved, value } : [];
  });
}

function hasFields(value: unknown): value is Fields {
  return isObject(value) && !Array.isArray(value);
}
