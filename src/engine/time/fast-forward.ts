import type { Pattern } from '../../life/cells/pattern.ts';
import { advanceInSlices } from '../../life/evolve/slices.ts';
import type { Stepper } from '../../life/evolve/stepper.ts';
import { checkGeneration, LimitError, MAX_GENERATION } from '../../life/limits.ts';
import type { Simulation } from '../state/simulation.ts';
import type { Snapshot } from '../state/snapshot.ts';
import { cellsOrTree } from '../state/vast.ts';
import { hasKernel, stepperFor } from './kernel.ts';

/** The most generations in one frame. An empty board would otherwise soon count past what a number holds exactly. */
export const MOST_A_FRAME = 2 ** 16;

/** Thrown when a board grows past its limit. It carries the pattern, which the player can still download. */
export class Overflow extends LimitError {
  readonly pattern: Pattern;

  constructor(pattern: Pattern, cause: LimitError) {
    super(`At generation ${pattern.generation}: ${cause.message}`, { cause });
    this.pattern = pattern;
  }
}

/** Whether `evolve` may advance this board in place of the ECS. */
export function canSkip(simulation: Simulation): boolean {
  return simulation.can.skip && (!simulation.board.hasEntities || hasKernel());
}

/** A state, with the cells that its board became under `evolve`. Throws if they do not fit. */
export function evolvedSnapshot(from: Snapshot, pattern: Pattern, mayBeVast = false): Snapshot {
  try {
    const start = from.start === 'now' ? from : from.start;
    return { ...from, start, cells: cellsOrTree(pattern, from, mayBeVast), generation: pattern.generation };
  } catch (error) {
    throw error instanceof LimitError ? new Overflow(pattern, error) : error;
  }
}

/** Runs many generations a frame. The stepper is kept from frame to frame, until something else changes the board. */
export class FastForward {
  #stepper: Stepper | undefined;
  #revision = -1;

  run(simulation: Simulation, generations: number, hasTime: () => boolean): void {
    const { generation } = simulation.world;
    checkGeneration(generation + 1);
    if (!this.#stepper || this.#revision !== simulation.revision)
      this.#stepper = stepperFor(simulation.toPattern());
    this.#revision = -1;
    const slices = advanceInSlices(
      this.#stepper,
      Math.min(generations, MOST_A_FRAME, MAX_GENERATION - generation),
    );
    while (!slices.next().done && hasTime());
    simulation.restore(evolvedSnapshot(simulation.snapshot(), this.#stepper.toPattern()));
    this.#revision = simulation.revision;
  }
}
