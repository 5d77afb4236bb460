import { MAX_ACTORS } from '../../life/limits.ts';

/** A list of ids that is made when it is first asked for, and kept until `forget`. The engine never changes one. */
export class KeptList {
  readonly #make: () => number[];
  #own: readonly number[] | undefined;
  #lent: { ids: number[]; sample: number } | undefined;

  constructor(make: () => number[]) {
    this.#make = make;
  }

  get ids(): readonly number[] {
    return (this.#own ??= this.#make());
  }

  /**
   * The list for a game, which may sort or shuffle it in place. A list of actors is copied each time. Copying one of
   * cells would take longer than looping over it, so that is used again unless it looks changed.
   */
  lend(): number[] {
    if (this.#lent && sampleOf(this.#lent.ids) === this.#lent.sample) return this.#lent.ids;
    const ids = this.#lent ? this.#make() : this.ids.slice();
    if (ids.length <= MAX_ACTORS) return ids;
    [this.#own, this.#lent] = [undefined, { ids, sample: sampleOf(ids) }];
    return ids;
  }

  forget(): void {
    this.#own = this.#lent = undefined;
  }
}

/** A hash of a list's length and of 33 of its ids, from the first to the last. */
function sampleOf(ids: readonly number[]): number {
  let hash = ids.length;
  for (let i = 0; i <= 32; i++) hash = Math.imul(hash, 31) ^ ids[((ids.length - 1) * i) >> 5];
  return hash;
}
