import type { Pattern } from '../../life/cells/pattern.ts';
import { advanceInSlices } from '../../life/evolve/slices.ts';
import { canFastForward, Stepper } from '../../life/evolve/stepper.ts';
import { checkGeneration, LimitError, MAX_GENERATION } from '../../life/limits.ts';
import type { Simulation } from '../state/simulation.ts';

/** A pattern that the board became, and has no room for. */
export class Overflow extends LimitError {
  readonly pattern: Pattern;

  constructor(pattern: Pattern, cause: LimitError) {
    super(`At generation ${pattern.generation}: ${cause.message}`, { cause });
    this.pattern = pattern;
  }
}

/** Whether `evolve` may advance this board in place of the ECS. */
export function canSkip(simulation: Simulation): boolean {
  return simulation.can.foresee && canFastForward();
}

/** Writes what the board became under `evolve` back into the entities. */
export function writeBack(simulation: Simulation, pattern: Pattern): void {
  try {
    simulation.skipTo(pattern);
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
      this.#stepper = new Stepper(simulation.toPattern());
    this.#revision = -1;
    const slices = advanceInSlices(this.#stepper, Math.min(generations, MAX_GENERATION - generation));
    while (!slices.next().done && hasTime());
    writeBack(simulation, this.#stepper.toPattern());
    this.#revision = simulation.revision;
  }
}
