// What a rule does in one generation.
//
// Under B0, every empty cell would come alive. As in Golly, the board then holds the cells that differ from that
// background, so that empty stays empty. If the background flashes, even and odd generations take different steps.
import { countBits } from '../cells/cell-set.ts';
import { BLOCKS, MIDDLE, MOORE, type Rule } from './rule.ts';

export interface Step {
  /** For each block, 1 if its middle cell is alive next. */
  readonly table: Uint8Array;
  /** Bit n is set if some shape of n neighbors causes a birth, or lets a creature survive. */
  readonly birth: number;
  readonly survival: number;
  /** Whether the shape of the neighbors never matters, but only their number. */
  readonly byCount: boolean;
}

const known = new WeakMap<Rule, readonly [Step, Step]>();

/** The step that a rule takes from a generation. */
export function stepOf(rule: Rule, generation: number): Step {
  let steps = known.get(rule);
  if (!steps) known.set(rule, (steps = stepsOf(rule)));
  return steps[generation % 2];
}

export function alternates(rule: Rule): boolean {
  return stepOf(rule, 0) !== stepOf(rule, 1);
}

/** Whether a rule's births and survivals are those of B3/S23, though it may have more states. */
export function countsAsLife(rule: Rule): boolean {
  const { byCount, birth, survival } = stepOf(rule, 0);
  return (
    rule.neighborhood === MOORE && byCount && !alternates(rule) && birth === 0b1000 && survival === 0b1100
  );
}

function stepsOf({ table, neighborhood }: Rule): [Step, Step] {
  const all = BLOCKS - 1;
  // A live background is undone by inverting the block before the rule is applied, or the cell after, or both.
  const step = (before: number, after: number): Step =>
    describe(
      Uint8Array.from({ length: BLOCKS }, (_, block) => Number(table[block ^ before] === '1') ^ after),
      neighborhood,
    );
  if (table[0] === '1' && table[all] === '0') return [step(0, 1), step(all, 0)];
  const only = table[0] === '1' ? step(all, 1) : step(0, 0);
  return [only, only];
}

function describe(table: Uint8Array, neighborhood: number): Step {
  // By whether the middle is alive, and then whether it is next: the counts with which that happens.
  const counts = [0, 0, 0, 0];
  table.forEach(
    (next, block) => (counts[(block & MIDDLE ? 2 : 0) + next] |= 1 << countBits(block & neighborhood)),
  );
  const [barren, birth, death, survival] = counts;
  return { table, birth, survival, byCount: !(barren & birth) && !(death & survival) };
}

/** A step as one word, so that an outcome takes no branch. Bit n is for an empty cell with n neighbors, and 16 + n for a creature. */
export function outcomesOf({ birth, survival }: Step): number {
  return birth | (survival << 16);
}

/** 1 if a cell is occupied in the next generation, and otherwise 0. */
export function outcomeIn(outcomes: number, occupied: number, neighbors: number): number {
  return (outcomes >> ((occupied << 4) | neighbors)) & 1;
}
