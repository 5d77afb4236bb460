import { signal } from '@preact/signals';
import type { World } from '../../ecs/world.ts';
import type { Plot } from './plot.tsx';

const MOST_POINTS = 2000;

/** The population over time. */
export class PopulationLog {
  readonly generations: number[] = [];
  readonly populations: number[] = [];
  /** Grows whenever the points change. */
  revision = 0;
  /** The component that graphs it, while the graph is open. Its library loads when that is first wanted. */
  readonly plot = signal<typeof Plot | undefined>();

  constructor(world: World) {
    this.note(world, true);
  }

  /** Notes the present population, and forgets any later generation, or on another board all of them. */
  note({ generation, population }: World, anotherBoard: boolean): void {
    const kept = anotherBoard ? 0 : this.generations.findLastIndex((earlier) => earlier < generation) + 1;
    this.generations.splice(kept, Infinity, generation);
    this.populations.splice(kept, Infinity, population);
    if (kept >= MOST_POINTS) for (const series of [this.generations, this.populations]) series.shift();
    this.revision++;
  }
}
