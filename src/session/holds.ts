import type { Steering } from '../interfaces/input.ts';

/** A held key, or a stick that is pushed some way. */
interface Push {
  readonly name: string;
  readonly x?: number;
  readonly y?: number;
}

/** Whatever can hold a control: a key by its code, a finger by its id, or a part of a gamepad. */
type Source = string | number;

/** Joins all that hold one control, so that it is let go only when they all have. The engine hears only of changes. */
export class Holds {
  readonly #give: (input: Steering) => void;
  #pushes: (Push & { readonly source: Source })[] = [];

  constructor(give: (input: Steering) => void) {
    this.#give = give;
  }

  has(name: string): boolean {
    return this.#pushes.some((push) => push.name === name);
  }

  /** Takes the place of any earlier push that this source gave this control. */
  push(source: Source, push: Push): void {
    this.#change(push, source, [{ ...push, source }]);
  }

  /** Lets go of all that a source holds, or with none, of everything. */
  release(source?: Source): void {
    for (const push of this.#pushes)
      if (source === undefined || push.source === source) this.#change(push, push.source, []);
  }

  #change(control: Push, source: Source, added: (Push & { source: Source })[]): void {
    const before = JSON.stringify(this.#joined(control));
    const others = this.#pushes.filter((push) => push.source !== source || push.name !== control.name);
    this.#pushes = [...others, ...added];
    const input = this.#joined(control);
    if (JSON.stringify(input) !== before) this.#give(input);
  }

  #joined({ name, x }: Push): Steering {
    if (x === undefined) return { kind: 'key', name, down: this.has(name) };
    // Opposite pushes cancel, and two in one direction are no stronger than one.
    const along = (axis: 'x' | 'y'): number => {
      const values = this.#pushes.map((push) => (push.name === name && push[axis]) || 0);
      return Math.max(0, ...values) + Math.min(0, ...values);
    };
    return { kind: 'stick', name, x: along('x'), y: along('y') };
  }
}
