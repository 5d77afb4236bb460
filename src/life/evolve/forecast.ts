import { formatCount } from '../limits.ts';
import type { Universe } from './universe.ts';

/** A pattern that fills an area grows fourfold when its age doubles. One that grows this much is taken to do so. */
const EXPLOSIVE = 3;

/** Below this share of a limit, a few more tiles would look like growth. */
const LEAST_SHARE = 1 / 500;

/** Looks come when the run has gone this many times as far as at the last, since each counts the cells. */
const LOOK_AFTER = 1.1;

/** Sees when an exploding pattern is on course for a limit. That is never certain, since any pattern may yet die down. */
export class Forecast {
  readonly #universe: Universe;
  readonly #from: number;
  readonly #generations: number;
  readonly #looks: { done: number; share: number }[] = [];

  /** `generations` is how far the universe is to go from where it is now. */
  constructor(universe: Universe, generations: number) {
    this.#universe = universe;
    this.#from = universe.generation;
    this.#generations = generations;
  }

  /** Call it as the run goes on. It gives a sentence if a limit seems to come before the end, and otherwise null. */
  look(): string | null {
    const done = this.#universe.generation - this.#from;
    if (done <= LOOK_AFTER * (this.#looks.at(-1)?.done ?? 0)) return null;
    const { limit, share = 0 } = this.#universe.nearestLimit ?? {};
    const earlier = this.#looks.findLast((look) => look.done <= done / 2);
    this.#looks.push({ done, share });
    if (!earlier?.share || share < LEAST_SHARE) return null;
    if (share < earlier.share * EXPLOSIVE ** Math.log2(done / earlier.done)) return null;
    // The width grows at a steady speed, and the share with its square.
    const speed = (Math.sqrt(share) - Math.sqrt(earlier.share)) / (done - earlier.done);
    const end = done + (1 - Math.sqrt(share)) / speed;
    if (end >= this.#generations) return null;
    const generation = formatCount(this.#from + Math.ceil(Number(end.toPrecision(2))));
    return `At this rate the pattern will outgrow the limit of ${limit} near generation ${generation}.`;
  }
}
