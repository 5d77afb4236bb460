import { packCells } from '../../ecs/storage/packing.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { alternates } from '../../life/rules/step.ts';
import type { Simulation } from '../state/simulation.ts';
import { hasKernel, stepperFor } from './kernel.ts';

const LONGEST_PERIOD = 256;

/** Watches an undisturbed board for the moment when it begins to repeat. */
export class Settling {
  readonly #simulation: Simulation;
  /** The generation at which each recent board was seen, oldest first. */
  readonly #seen = new Map<string, number>();
  #revision = -1;
  #skipped = false;
  /** 0 when it repeats, but with a period that is too long or cannot be worked out. */
  #period: number | undefined;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** After how many generations the board repeats, once that is known. */
  get period(): number | undefined {
    return (this.#revision === this.#simulation.revision && this.#period) || undefined;
  }

  /** Lets time pass through `advance`, and looks at the board afterward. */
  watch(advance: () => void): void {
    const simulation = this.#simulation;
    // With systems, the same cells need not have the same future.
    if (!simulation.can.skip) return advance();
    if (this.#revision !== simulation.revision) {
      this.#seen.clear();
      this.#skipped = false;
      this.#period = undefined;
      this.#look();
    }
    const { generation } = simulation.world;
    advance();
    this.#skipped ||= simulation.world.generation > generation + 1;
    if (this.#period === undefined) this.#look();
    this.#revision = simulation.revision;
  }

  #look(): void {
    const { world } = this.#simulation;
    const { generation } = world;
    if (!this.#simulation.board.hasEntities) return;
    // Under a rule that alternates, the same cells have another future at an odd generation.
    const print = `${fingerprint(packCells(world))} ${alternates(world.rule) && generation % 2}`;
    const earlier = this.#seen.get(print);
    if (earlier !== undefined && earlier < generation) {
      this.#period = this.#skipped ? this.#periodDividing(generation - earlier) : generation - earlier;
    }
    this.#seen.set(print, generation);
    if (this.#seen.size > LONGEST_PERIOD) this.#seen.delete(this.#seen.keys().next().value ?? '');
  }

  /** When generations were skipped, the distance between two sightings is only a multiple of the period. */
  #periodDividing(distance: number): number {
    if (!hasKernel()) return 0;
    const pattern = this.#simulation.toPattern();
    const print = fingerprint(pattern.cellSet);
    const stepper = stepperFor(pattern);
    for (let period = 1; period <= LONGEST_PERIOD; period++) {
      if (distance % period !== 0 || (period % 2 === 1 && alternates(this.#simulation.world.rule))) continue;
      stepper.advance(pattern.generation + period - stepper.generation);
      if (fingerprint(stepper.toPattern().cellSet) === print) return period;
    }
    return 0;
  }
}

function fingerprint({ words, states, population, bounds }: CellSet): string {
  let hash = 0;
  for (let i = 0; i < words.length; i += 3) {
    // Each word is mixed with its place and then added, so that the processor need not wait for the one before.
    const place = Math.imul(words[i], 0x297a2d39) ^ Math.imul(words[i + 1], 0x68e31da5);
    const mixed = Math.imul(words[i + 2] ^ (words[i + 2] >>> 16) ^ place, 0x2c1b3c6d);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x7feb352d)) | 0;
  }
  for (const state of states ?? []) hash = Math.imul(hash ^ (hash >>> 15) ^ state, 0x2c1b3c6d);
  return `${hash} ${population} ${bounds?.x} ${bounds?.y}`;
}
