// The ways in which a board gets to a later generation. The entities can do it for any board.
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { sampleSpacing, type Sample } from '../life/evolve/samples.ts';
import { formatCount } from '../life/limits.ts';
import type { Progress, Steps } from './jobs.ts';

export interface Arrival {
  readonly snapshot: Snapshot;
  /** Populations along the way. */
  readonly samples: readonly Sample[];
}

/** What an advancer is wanted for. */
export interface Need {
  /** Generations a second: 0 for a single step, and Infinity for a jump. */
  readonly speed: number;
  /** Whether the answer may come in a later frame. */
  readonly mayWait: boolean;
}

/** One way forward for one simulation. It works away from the board, so its work can be dropped at any time. */
export interface Advancer {
  /** Whether it works on another thread, and so needs none of a frame's time. */
  readonly isRemote?: boolean;
  suits(need: Need): boolean;
  /**
   * Works out from 1 to `most` generations, as time allows. It yields while it waits, and returns the function that puts
   * them on the board.
   */
  advance(most: number, hasTime: () => boolean): Generator<void, () => void>;
  /** Works out what any state becomes by the generation `target`. */
  reach(from: Snapshot, target: number): Steps<Arrival>;
}

/** The first of the `faster` advancers that suits a need, unless a plugin's systems have to see each generation. */
export function chooseAdvancer(simulation: Simulation, faster: readonly Advancer[], need: Need): Advancer {
  return (simulation.can.skip && faster.find((each) => each.suits(need))) || byEntities(simulation);
}

export function jumpProgress(from: Snapshot, reached: number, target: number): Progress {
  const label = `Generation ${formatCount(reached)} of ${formatCount(target)}`;
  return { label, share: (reached - from.generation) / (target - from.generation) };
}

function byEntities(simulation: Simulation): Advancer {
  return {
    suits: () => true,
    // oxlint-disable-next-line require-yield
    *advance() {
      return () => simulation.act();
    },
    *reach(from, target) {
      const copy = simulation.copy(from);
      const spacing = sampleSpacing(target - from.generation);
      const samples: Sample[] = [];
      while (copy.world.generation < target && copy.play.result === null) {
        yield jumpProgress(from, copy.world.generation, target);
        copy.act();
        const { generation, population } = copy.world;
        if (generation % spacing === 0) samples.push({ generation, population });
      }
      return { snapshot: copy.snapshot(), samples };
    },
  };
}
