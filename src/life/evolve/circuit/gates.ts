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
    const [, fours] = this.#sum([ones[1], twos[0]]);
    this.#sum([twos[1], fours]);
  }

  /** The ones and twos digits of three wires' sum. Down a column, b ^ c is the a ^ b of the block below, and so is free. */
  #sum(wires: Wire[]): Wire[] {
    const [a = NOTHING, b = NOTHING, c] = wires.filter((wire) => wire !== NOTHING);
    const differ = this.add('xor', a, b);
    if (!c) return [differ, this.add('and', a, b)];
    const ones = this.add('xor', differ, c);
    return [ones, this.add('xor', ones, this.add('or', differ, this.add('xor', b, c)))];
  }
}

/** How many instructions a wire takes. Gates that differ only in their row count as one, since the blocks in a column share it. */
export function costOf(output: Wire): number {
  const kinds = new Map<string, number>();
  const places = new Map<Wire, { kind: number; row: number }>();
  function placeOf(wire: Wire): { kind: number; row: number } {
    const known = places.get(wire);
    if (known) return known;
    const { cell = 0, gate } = wire;
    const [a, b] = gate ? [placeOf(gate.a), placeOf(gate.b)] : [];
    const name = a && b ? `${gate?.operation} ${a.kind} ${b.kind} ${a.row - b.row}` : `${cell % 3}`;
    const place = { kind: kinds.get(name) ?? kinds.size, row: a?.row ?? Math.floor(cell / 3) };
    kinds.set(name, place.kind);
    places.set(wire, place);
    return place;
  }
  placeOf(output);
  return kinds.size;
}
