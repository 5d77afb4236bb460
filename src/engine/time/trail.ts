import type { Sample } from '../../life/evolve/slices.ts';
import type { Snapshot } from '../state/snapshot.ts';

const MOST_SAMPLES = 2000;

/** Each sample points to the one before, so that all the states in the history can share theirs. */
interface Link extends Sample {
  readonly earlier: Link | undefined;
  readonly length: number;
}

/** The populations that led to the present state, for the graph. Undo and redo bring back each state's own trail. */
export class Trail {
  #last: Link | undefined;
  readonly #kept = new WeakMap<Snapshot, Link | undefined>();

  /** The latest sample. It is a new object whenever the trail changes, so comparing it shows whether to draw again. */
  get last(): Sample | undefined {
    return this.#last;
  }

  /** The latest samples, oldest first. Generations that were skipped have none. */
  samples(): Sample[] {
    const samples: Sample[] = [];
    for (let link = this.#last; link && samples.length < MOST_SAMPLES; link = link.earlier)
      samples.push(link);
    return samples.reverse();
  }

  /** Adds a sample, in place of any from its generation on. */
  note({ generation, population }: Sample): void {
    let earlier = this.#last;
    while (earlier && earlier.generation >= generation) earlier = earlier.earlier;
    this.#last = { generation, population, earlier, length: (earlier?.length ?? 0) + 1 };
    if (this.#last.length > 2 * MOST_SAMPLES) this.begin(...this.samples());
  }

  begin(...samples: Sample[]): void {
    this.#last = undefined;
    for (const sample of samples) this.note(sample);
  }

  /** Remembers the present trail as that of a state. */
  keepWith(snapshot: Snapshot): void {
    this.#kept.set(snapshot, this.#last);
  }

  /** Takes up a state's trail. One that was worked out again has the present trail, as far as its generation. */
  returnTo(snapshot: Snapshot): void {
    this.#last = this.#kept.get(snapshot) ?? this.#last;
    this.note({ generation: snapshot.generation, population: snapshot.cells.population });
    this.keepWith(snapshot);
  }
}
