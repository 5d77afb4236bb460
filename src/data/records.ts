import type { Mark } from '../formats/save/schema.ts';
import type { Image } from './image.ts';
import { absentFields, addNewFields, draftOf, isUnder, notAmong, writeImage } from './json.ts';
import { Store } from './store.ts';

/** A record as it is stored. Those from before format 3 have only a name and a value. */
type Entry = [name: string, value: object, absent?: string[][], marks?: Mark[]];

/** What plugins keep outside the state, such as a best score. No undo, save, load or deal touches it. */
export class Records extends Store {
  /** A page asks after every tick, and they seldom change. */
  #written: { image: Image; json: string } | undefined;

  /** All of them as JSON, or nothing if there are none. */
  write(): string | undefined {
    const image = this.capture();
    if (image.rows.length === 1) return undefined;
    if (this.#written?.image === image) return this.#written.json;
    const [{ values, marks }, absent] = [writeImage(image), absentFields(this.initial, image)];
    const entries = Object.entries(values).map(([name, value]): Entry => [
      name,
      value,
      absent.filter(([first]) => first === name),
      marks.filter(([at]) => isUnder(name, at)),
    ]);
    return (this.#written = { image, json: JSON.stringify(entries) }).json;
  }

  /** Takes what `write` gave. A field that is missing there, at any depth, is new and gets its initial value. */
  read(json: string | undefined): void {
    const entries: Entry[] = JSON.parse(json ?? '[]');
    const draft = draftOf({
      values: Object.fromEntries(entries.map(([name, value]) => [name, value])),
      marks: entries.flatMap(([, , , marks = []]) => marks),
    });
    addNewFields(this.initial, draft, notAmong(entries.flatMap(([, , absent = []]) => absent)));
    const image = this.imageOf(draft);
    this.check(image);
    this.restore(image);
  }
}
