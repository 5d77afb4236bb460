import { checkResource, fillFromJson } from './resources.ts';

/** What plugins keep outside the state, such as a best score. No undo, save, load or deal touches it. */
export class Records {
  readonly #all = new Map<string, { plugin: string; value: object; initial: string }>();

  /** The same object in every world. */
  declare<T extends object>(plugin: string, name: string, initial: T): T {
    const json = JSON.stringify(initial);
    const record = this.#all.get(name) ?? { plugin, value: JSON.parse(json), initial: json };
    this.#all.set(name, record);
    return record.value as T;
  }

  check(): void {
    for (const [name, { plugin, value }] of this.#all) checkResource(plugin, name, value);
  }

  /** All of them as JSON, or nothing if there are none. */
  write(): string | undefined {
    return this.#all.size > 0
      ? JSON.stringify(Array.from(this.#all, ([name, { value }]) => [name, value]))
      : undefined;
  }

  /** Takes what `write` gave. A field that is missing there, since it is new, has its initial value. */
  read(json: string | undefined): void {
    for (const [name, stored] of JSON.parse(json ?? '[]')) {
      const record = this.#all.get(name);
      if (!record) continue;
      const whole = Array.isArray(stored) ? stored : { ...JSON.parse(record.initial), ...stored };
      fillFromJson(record.value, JSON.stringify(whole));
    }
  }
}
