import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { Sample } from '../../life/evolve/samples.ts';
import type { Change } from '../../session/display.ts';

const MOST_SAMPLES = 2000;

/** Each sample points to the one before, so that all the states in the history can share theirs. */
interface Link extends Sample {
  readonly earlier: Link | undefined;
  readonly length: number;
  /** The highest sample so far, which may be older than any that is still kept. */
  readonly peak: Sample;
}

/** The populations that led to the present state, for the graph. Undo and redo bring back each state's own trail. */
export class Trail {
  readonly #simulation: Simulation;
  #last: Link | undefined;
  readonly #kept = new WeakMap<Snapshot, Link | undefined>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#notePresent();
  }

  /** The latest sample. It is a new object whenever the trail changes, so comparing it shows whether to draw again. */
  get last(): Sample | undefined {
    return this.#last;
  }

  /** The first sample of the highest population on the way to the present state. */
  get peak(): Sample | undefined {
    return this.#last?.peak;
  }

  /** The latest samples, oldest first. Generations that were skipped have none. */
  samples(): Link[] {
    const samples: Link[] = [];
    for (let link = this.#last; link && samples.length < MOST_SAMPLES; link = link.earlier)
      samples.push(link);
    return samples.reverse();
  }

  changed({ replaced, left, reached, samples = [] }: Change): void {
    if (!left) return;
    this.#kept.set(left, this.#last);
    // A state that was worked out again has the present trail, as far as its generation.
    if (reached) this.#last = this.#kept.get(reached) ?? this.#last;
    else if (replaced) this.#last = undefined;
    for (const sample of samples) this.#note(sample);
    this.#notePresent();
    if (reached) this.#kept.set(reached, this.#last);
  }

  #notePresent(): void {
    const { world, board } = this.#simulation;
    this.#note({ generation: world.generation, population: board.population });
  }

  /** Adds a sample, in place of any from its generation on. */
  #note({ generation, population }: Sample): void {
    let earlier = this.#last;
    while (earlier && earlier.generation >= generation) earlier = earlier.earlier;
    const highest = [this.peak, earlier?.peak].find((each) => each && each.generation < generation);
    const peak = highest && highest.population >= population ? highest : { generation, population };
    this.#last = { generation, population, earlier, length: (earlier?.length ?? 0) + 1, peak };
    if (this.#last.length <= 2 * MOST_SAMPLES) return;
    const latest = this.samples();
    this.#last = undefined;
    for (const [i, link] of latest.entries()) this.#last = { ...link, earlier: this.#last, length: i + 1 };
  }
}
