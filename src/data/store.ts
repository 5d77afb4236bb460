import { isObject } from '../life/arguments.ts';
import {
  checkImage,
  copyOut,
  entriesOf,
  fill,
  imageOf,
  plainCopy,
  setField,
  stillHolds,
  updated,
  type Fields,
  type Image,
} from './image.ts';
import { imageOfDraft, isUnder, placesIn, stepTo, type Draft } from './json.ts';

/** The objects that plugins declared by name: a world's resources, or an environment's records. */
export class Store {
  readonly #declared = new Map<string, { plugin: string; initial: Image; outlastsDeal: boolean }>();
  readonly #top: Record<string, Fields> = {};
  readonly #fixtures = { names: new Map<object, string>(), usual: new Map<string, string>() };
  readonly #byName = new Map<string | undefined, Fields>();
  /** Every object that has been in one of its images. A restore may write to any of them. */
  readonly #held = new WeakSet<object>();
  #last = imageOf(this.#top, this.#fixtures);

  /** The live objects by name. */
  get values(): Readonly<Record<string, Fields>> {
    return this.#top;
  }

  /** A new copy of the initial values by name. */
  get initial(): Fields {
    return Object.fromEntries(
      Array.from(this.#declared, ([name, { initial }]) => [name, plainCopy(initial)[name]]),
    );
  }

  /** Returns a copy of `initial`, so that two worlds never share an object. Declaring a name again returns the same one. */
  declare<T extends object>(plugin: string, name: string, initial: T, outlastsDeal = false): T {
    const given = imageOf({ [name]: initial });
    checkImage(given, () => plugin);
    if (this.#declared.has(name)) return this.#top[name] as T;
    const own = imageOf(plainCopy(given), this.#fixtures);
    for (const { parent, key, value, at, first } of placesIn(own)) {
      if (first === undefined) continue;
      if (first === at) this.#fixtures.names.set(value as Fields, at);
      this.#byName.set(first, value as Fields);
      this.#fixtures.usual.set(stepTo(this.#fixtures.names.get(parent) ?? '', key), first);
    }
    this.#declared.set(name, { plugin, initial: own, outlastsDeal });
    setField(this.#top, name, entriesOf(own).get(name));
    return this.#top[name] as T;
  }

  /** What `capture` last returned. */
  get latest(): Image {
    return this.#last;
  }

  /** Its present state. While nothing changes, that is the same image. */
  capture(): Image {
    const [last, now] = [this.#last, updated(this.#last)];
    if (now.index !== last.index)
      for (const { object } of now.rows) if (!last.index.has(object)) this.#held.add(object);
    return (this.#last = now);
  }

  /** Throws if one of its images holds what cannot be saved. */
  check(image = this.capture()): void {
    checkImage(image, (name) => this.#declared.get(name)?.plugin);
  }

  /** Takes on a state. A name that the image lacks gets its initial value. */
  restore(image: Image): void {
    if (image.rows[0].object === this.#top) {
      for (const row of image.rows.slice(1)) if (!stillHolds(row)) fill(row.object, row);
      this.#last = image;
      return;
    }
    // From anywhere else, only the fixtures are filled in place. Any other object may be a constant of the game's.
    const [saved, made, filled] = [entriesOf(image), new Map<object, Fields>(), new Set<Fields>()];
    for (const [name, { initial }] of this.#declared) {
      const from = saved.has(name) ? image : initial;
      const copy = copyOut(from, (saved.has(name) ? saved : entriesOf(initial)).get(name), made, (object) => {
        const fixture = this.#byName.get(from.fixtures.names.get(object));
        if (!fixture || filled.has(fixture) || Array.isArray(fixture) !== Array.isArray(object))
          return undefined;
        filled.add(fixture);
        return fixture;
      }) as Fields;
      // A migration may have put one object under two names.
      if (copy !== this.#top[name])
        fill(this.#top[name], { keys: Object.keys(copy), values: Object.values(copy) });
    }
  }

  /** The image of what was read from JSON. */
  imageOf(draft: Draft): Image {
    return imageOfDraft(draft, this.#fixtures.usual);
  }

  /** A state to deal from, with the present values of what outlasts a deal. */
  keepingSettings(image: Image): Image {
    const settings = [...this.#declared.keys()].filter((name) => this.#declared.get(name)?.outlastsDeal);
    if (settings.length === 0) return image;
    const [top, now, kept] = [{}, this.capture(), new Map<object, Fields>()];
    for (const name of settings) setField(top, name, copyOut(now, this.#top[name], kept));
    // A setting may hold a resource's fixture, which the deal is about to set back. The setting keeps a copy of that.
    const copies = new Map<string | undefined, Fields>();
    for (const [object, copy] of kept) {
      const fixture = this.#fixtures.names.get(object);
      if (fixture && settings.some((name) => isUnder(name, fixture))) copies.set(fixture, copy);
    }
    const made = new Map<object, Fields>();
    for (const [object, fixture] of image.fixtures.names)
      if (copies.has(fixture)) made.set(object, copies.get(fixture) as Fields);
    for (const [name, value] of entriesOf(image))
      if (!settings.includes(name)) setField(top, name, copyOut(image, value, made));
    for (const [object, copy] of made) copies.set(image.fixtures.names.get(object), copy);
    const names = new Map([...copies].flatMap(([fixture, copy]) => (fixture ? [[copy, fixture]] : [])));
    return imageOf(top, { names, usual: this.#fixtures.usual });
  }

  /**
   * Makes sure that this store has no object that a restore of another could change. Each keeps its own fixtures, and
   * otherwise it is this one that gets a copy. Returns both as they then are.
   */
  partFrom(other: Store): [own: Image, other: Image] {
    const [own, others] = [this.capture(), other.capture()];
    const isRisky = (object: object): boolean =>
      this.#fixtures.names.has(object) ? others.index.has(object) : other.#held.has(object);
    if (!own.rows.some(({ object }) => isRisky(object))) return [own, others];
    this.#replaceByCopies((object) => other.#held.has(object));
    const kept = this.capture();
    other.#replaceByCopies((object) => kept.index.has(object));
    return [kept, other.capture()];
  }

  #replaceByCopies(isShared: (object: object) => boolean): void {
    const [image, made] = [this.capture(), new Map<object, Fields>()];
    const goes = (value: unknown): boolean =>
      isObject(value) && isShared(value) && !this.#fixtures.names.has(value);
    for (const { parent, key, value } of placesIn(image))
      if (goes(value) && !goes(parent)) setField(parent, key, copyOut(image, value, made));
  }
}
