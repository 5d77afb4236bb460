import type { Simulation } from '../../engine/state/simulation.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { isTree, type Cells } from '../../life/cells/cells.ts';
import { alternates } from '../../life/rules/step.ts';
import type { Change } from '../../session/display.ts';
import { hasKernel, stepperFor } from '../speed/kernel.ts';

const LONGEST_PERIOD = 256;

/** Watches an undisturbed board for the moment when it begins to repeat. */
export class Settling {
  readonly #simulation: Simulation;
  /** The generation at which each recent board was seen, oldest first. */
  readonly #seen = new Map<string, number>();
  /** The board as it was last seen. Whatever else a change begins from has disturbed it. */
  #last: { cells: Cells; generation: number; revision: number } | undefined;
  #skipped = false;
  /** 0 when it repeats, but with a period that is too long or cannot be worked out. */
  #period: number | undefined;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** After how many generations the board repeats, once that is known. */
  get period(): number | undefined {
    return (this.#last?.revision === this.#simulation.revision && this.#period) || undefined;
  }

  /** Words to say that the board has died out or settled, if it has. A game that judges its own end gets none. */
  describe(advice = 'Press R to restart.'): string | undefined {
    const { can, world, board } = this.#simulation;
    if (!can.edit || can.tick || (can.foresee && !can.skip) || world.generation === 0) return undefined;
    if (board.population === 0) return `The board has died out. ${advice}`;
    const { period } = this;
    if (period === undefined) return undefined;
    const how = period === 1 ? 'nothing changes' : `it repeats every ${period} generations`;
    return `The board has settled with period ${period}: ${how}. ${advice}`;
  }

  changed({ kind, left }: Change): void {
    const {
      can,
      board,
      world: { generation },
      revision,
    } = this.#simulation;
    // With systems, the same cells need not have the same future.
    if (kind !== 'generation' || !left || !can.skip) return void (this.#last = undefined);
    if (this.#last?.cells !== left.cells || this.#last.generation !== left.generation) {
      this.#seen.clear();
      [this.#skipped, this.#period] = [false, undefined];
      this.#look(left.cells, left.generation);
    }
    this.#skipped ||= generation > left.generation + 1;
    if (this.#period === undefined) this.#look(board.cells, generation);
    this.#last = { cells: board.cells, generation, revision };
  }

  #look(cells: Cells, generation: number): void {
    if (isTree(cells)) return;
    const { world } = this.#simulation;
    // Under a rule that alternates, the same cells have another future at an odd generation.
    const print = `${fingerprint(cells)} ${alternates(world.rule) && generation % 2}`;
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
