import { LimitError } from '../../life/limits.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { canFastForward, Stepper } from '../../life/evolve/stepper.ts';
import type { Environment } from '../environment.ts';

/** A pattern that the board became, and has no room for. */
export class Overflow extends LimitError {
  readonly pattern: Pattern;

  constructor(pattern: Pattern, cause: LimitError) {
    super(`At generation ${pattern.generation}: ${cause.message}`, { cause });
    this.pattern = pattern;
  }
}

/** Whether `evolve` may advance this board in place of the ECS. */
export function canSkip(environment: Environment): boolean {
  return !environment.declarations.changesGenerations && canFastForward();
}

/** Writes what the board became back into the entities. */
export function land(environment: Environment, pattern: Pattern): void {
  try {
    environment.skipTo(pattern);
  } catch (error) {
    throw error instanceof LimitError ? new Overflow(pattern, error) : error;
  }
}

/** Advances toward generation `target` for as long as `hasTime` allows, in slices that begin small. */
function advanceWhile(stepper: Stepper, target: number, hasTime: () => boolean): void {
  const from = stepper.generation;
  do {
    // A slice is half of all the work so far, so the last one overruns the time by half at most.
    stepper.advance(
      Math.min(target - stepper.generation, Math.max(2, 2 * ((stepper.generation - from) >> 2))),
    );
  } while (stepper.generation < target && hasTime());
}

/** Runs many generations a frame. The stepper is kept from frame to frame, until something else changes the board. */
export class FastForward {
  #stepper: Stepper | undefined;
  #revision = -1;

  run(environment: Environment, generations: number, hasTime: () => boolean): void {
    if (!this.#stepper || this.#revision !== environment.revision)
      this.#stepper = new Stepper(environment.toPattern());
    this.#revision = -1;
    advanceWhile(this.#stepper, environment.generation + generations, hasTime);
    land(environment, this.#stepper.toPattern());
    this.#revision = environment.revision;
  }
}
