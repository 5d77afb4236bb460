// Designs a small circuit for any table.
//
// It divides and conquers. If no wire so far gives the right answers, nor any one gate on two of them, the blocks are
// split by the wire that tells most about the answer, and each half is solved alone. The smaller a part gets, the
// likelier it is that some wire which was made for another part happens to suit it too.
import { MIDDLE } from '../../rules/rule.ts';
import {
  blocksWhere,
  combine,
  costOf,
  countShared,
  Gates,
  NOTHING,
  WORDS,
  type Blocks,
  type Wire,
} from './gates.ts';

const ALL = blocksWhere(() => 1);

/** A circuit that costs more than this is slower than the kernel's lookup table. */
const MOST_COST = 80;

/**
 * A wire that is 1 for just the blocks that a table has a 1 for, unless that would take too many gates. The empty
 * block must not be among them.
 */
export function designCircuit(table: Uint8Array, neighborhood: number): Wire | undefined {
  const wanted = blocksWhere((block) => table[block]);
  let best: { output?: Wire; cost: number } = { cost: MOST_COST };
  // Which count helps most, if any, depends on the rule.
  for (const counted of [neighborhood | MIDDLE, neighborhood, 0]) {
    const gates = new Gates();
    gates.addAdder(counted);
    const output = solve(
      { gates, splitters: [...gates.wires], most: gates.wires.length + best.cost },
      wanted,
      ALL,
    );
    if (output && costOf(output) < best.cost) best = { output, cost: costOf(output) };
  }
  return best.output;
}

interface Search {
  readonly gates: Gates;
  readonly splitters: readonly Wire[];
  /** It gives up at this many wires. */
  readonly most: number;
}

/** A wire that agrees with `wanted` on the blocks in `part`, whatever it does on the others. */
function solve(search: Search, wanted: Blocks, part: Blocks): Wire | undefined {
  const { gates, splitters, most } = search;
  if (gates.wires.length > most) return undefined;
  const found = findNear(gates, combine('and', part, wanted), combine('andNot', part, wanted));
  if (found) return found;

  const { splitter, side } = bestSplit(splitters, wanted, part);
  const rest = combine(side, part, splitter.blocks);
  const first = solve(search, wanted, combine('xor', part, rest));
  if (!first) return undefined;
  // To correct the first half's wire takes one gate fewer than to choose between two, but can be a harder problem.
  const correction = combine('xor', wanted, first.blocks);
  const corrects = doubtIn(correction, rest) <= doubtIn(wanted, rest) + BITS_A_GATE;
  const second = solve(search, corrects ? correction : wanted, rest);
  if (!second) return undefined;
  return gates.add(
    'xor',
    first,
    gates.add(side, corrects ? second : gates.add('xor', first, second), splitter),
  );
}

/** About how much of a table one gate accounts for. */
const BITS_A_GATE = 4;

/** How many bits it would take to list some answers, which stands for how hard they are. */
function doubtIn(wanted: Blocks, part: Blocks): number {
  return entropy(countShared(wanted, part), countShared(part));
}

function entropy(ones: number, all: number): number {
  const bits = (count: number): number => (count === 0 ? 0 : count * Math.log2(all / count));
  return bits(ones) + bits(all - ones);
}

/** The wire that leaves the least doubt, and the operation that picks out the harder of its two halves. */
function bestSplit(
  splitters: readonly Wire[],
  wanted: Blocks,
  part: Blocks,
): { splitter: Wire; side: 'and' | 'andNot' } {
  const wantedHere = combine('and', wanted, part);
  const [ones, all] = [countShared(wantedHere), countShared(part)];
  let best = { splitter: NOTHING, side: 'and' as 'and' | 'andNot', doubt: Infinity };
  for (const splitter of splitters) {
    const [onesInside, inside] = [
      countShared(wantedHere, splitter.blocks),
      countShared(part, splitter.blocks),
    ];
    if (inside === 0 || inside === all) continue;
    const [within, without] = [entropy(onesInside, inside), entropy(ones - onesInside, all - inside)];
    if (within + without < best.doubt)
      best = { splitter, side: within >= without ? 'and' : 'andNot', doubt: within + without };
  }
  return best;
}

/** A wire that is 1 for all of `on` and none of `off`, if there is one or a single new gate would make one. */
function findNear(gates: Gates, on: Blocks, off: Blocks): Wire | undefined {
  const { wires } = gates;
  if (noneOf(on, ALL, 0, ALL, 0)) return NOTHING;
  const covering = wires.filter(({ blocks }) => noneOf(on, blocks, -1, ALL, 0));
  const safe = wires.filter(({ blocks }) => noneOf(off, blocks, 0, ALL, 0));
  const ready = covering.find((wire) => safe.includes(wire));
  if (ready) return ready;

  const missing = wires.filter(({ blocks }) => noneOf(on, blocks, 0, ALL, 0));
  for (const a of covering) {
    for (const b of covering) if (noneOf(off, a.blocks, 0, b.blocks, 0)) return gates.add('and', a, b);
    for (const b of missing) if (noneOf(off, a.blocks, 0, b.blocks, -1)) return gates.add('andNot', a, b);
  }
  for (const a of safe) {
    for (const b of safe) if (noneOf(on, a.blocks, -1, b.blocks, -1)) return gates.add('or', a, b);
  }
  return findXor(gates, on, combine('or', on, off));
}

function findXor(gates: Gates, on: Blocks, part: Blocks): Wire | undefined {
  const hashOf = (blocks: Blocks, flip: Blocks): number => {
    let hash = 0;
    for (let i = 0; i < WORDS; i++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ ((blocks[i] ^ flip[i]) & part[i]), 0x2c1b3c6d);
    return hash >> 2;
  };
  const seen = new Map<number, Wire>();
  for (const a of gates.wires) {
    const b = seen.get(hashOf(a.blocks, on));
    if (b && part.every((bits, i) => ((a.blocks[i] ^ b.blocks[i]) & bits) === on[i]))
      return gates.add('xor', a, b);
    seen.set(hashOf(a.blocks, NOTHING.blocks), a);
  }
  return undefined;
}

/** Whether no block of a set is in both `a` and `b`. A flip of -1 takes the blocks that are not in one. */
function noneOf(set: Blocks, a: Blocks, flipA: number, b: Blocks, flipB: number): boolean {
  for (let i = 0; i < WORDS; i++) if (set[i] & (a[i] ^ flipA) & (b[i] ^ flipB)) return false;
  return true;
}
