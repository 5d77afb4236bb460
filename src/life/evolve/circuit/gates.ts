// A circuit of AND, OR and XOR gates on the nine cells of a block. Each wire knows its value for all 512 blocks, so
// whether it suits some purpose is a matter of comparing bits.
import { countBits } from '../../cells/cell-set.ts';
import { BLOCKS } from '../../rules/rule.ts';

/** A set of blocks, as one bit for each. */
export type Blocks = Int32Array;

export const WORDS = BLOCKS / 32;

type Operation = 'and' | 'andNot' | 'or' | 'xor';

export interface Wire {
  /** The blocks for which it is 1. */
  readonly blocks: Blocks;
  /** For an input, the bit of a block that it is. */
  readonly cell?: number;
  readonly gate?: { readonly operation: Operation; readonly a: Wire; readonly b: Wire };
}

export function blocksWhere(test: (block: number) => number): Blocks {
  const blocks = new Int32Array(WORDS);
  for (let block = 0; block < BLOCKS; block++) blocks[block >> 5] |= test(block) << block;
  return blocks;
}

export function combine(operation: Operation, a: Blocks, b: Blocks): Blocks {
  const result = new Int32Array(WORDS);
  for (let i = 0; i < WORDS; i++) {
    if (operation === 'xor') result[i] = a[i] ^ b[i];
    else result[i] = operation === 'or' ? a[i] | b[i] : a[i] & (operation === 'and' ? b[i] : ~b[i]);
  }
  return result;
}

/** How many blocks are in both sets. */
export function countShared(a: Blocks, b: Blocks = a): number {
  let count = 0;
  for (let i = 0; i < WORDS; i++) count += countBits(a[i] & b[i]);
  return count;
}

export const NOTHING: Wire = { blocks: new Int32Array(WORDS) };

/** The wires that have been made so far. */
export class Gates {
  /** By their bit in a block. */
  readonly inputs: readonly Wire[] = Array.from({ length: 9 }, (_, cell) => ({
    cell,
    blocks: blocksWhere((block) => (block >> cell) & 1),
  }));
  readonly wires: Wire[] = [...this.inputs];

  add(operation: Operation, a: Wire, b: Wire): Wire {
    if (b === NOTHING) return operation === 'and' ? b : a;
    if (a === NOTHING) return operation === 'or' || operation === 'xor' ? b : a;
    const wire = { blocks: combine(operation, a.blocks, b.blocks), gate: { operation, a, b } };
    this.wires.push(wire);
    return wire;
  }

  /** Adds up the cells of a block that are in a mask. Each row's sum comes first, since three blocks share that. */
  addAdder(mask: number): void {
    const inRow = (row: number): Wire[] =>
      [0, 1, 2].map((column) => (mask & (1 << (3 * row + column)) ? this.inputs[3 * row + column] : NOTHING));
    const rows = [0, 1, 2].map((row) => this.#sum(inRow(row)));
    const [ones, twos] = [0, 1].map((digit) => this.#sum(rows.map((sum) => sum[digit])));
    const [, fours] = this.#sum([ones[1], twos[0], NOTHING]);
    this.#sum([twos[1], fours, NOTHING]);
  }

  /** The ones and twos digits of three wires' sum. */
  #sum([a, b, c]: Wire[]): Wire[] {
    const differ = this.add('xor', a, b);
    return [this.add('xor', differ, c), this.add('or', this.add('and', a, b), this.add('and', differ, c))];
  }
}

/** About how many instructions a wire takes. A gate on one row of the block serves three rows of cells. */
export function costOf(output: Wire): number {
  const rows = new Map<Wire, number>();
  const rowsOf = (wire: Wire): number => {
    const { cell = 0, gate } = wire;
    if (!rows.has(wire)) rows.set(wire, gate ? rowsOf(gate.a) | rowsOf(gate.b) : 1 << Math.floor(cell / 3));
    return rows.get(wire) ?? 0;
  };
  rowsOf(output);
  return Array.from(rows.values()).reduce((cost, used) => cost + (countBits(used) > 1 ? 1 : 1 / 3), 0);
}
