// Life's rule, for 128 cells at once.
//
// The trick is bit slicing. A count is not kept in one integer but spread over several vectors: one has the
// ones digit of every cell's count, another the twos digit, and so on. Adding is then done as a circuit does
// it, with AND, OR and XOR, and each of those works on all 128 cells.
//
// What is counted is the total of a 3 × 3 block, the cell itself included, since neighboring blocks share the
// most work that way. Each row's sums of three serve three rows of cells, and the sum of two rows serves both
// of them. The code asks for these as often as it likes, and the compiler works each out once.

/** The ways to apply a rule, from the fastest. */
export const enum Circuit {
  /** B3/S23, by the circuit in this file. */
  Life,
  /** One that JavaScript has made for the rule. */
  Made,
  /** No circuit, but a table. */
  Lookup,
}

export let circuit = Circuit.Life;

export function useCircuit(other: Circuit): void {
  circuit = other;
}

function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

// Along a row, bit i of a result is about the three cells i, i + 1 and i + 2.

/** Puts each cell's right-hand neighbor in its place. */
export function next(row: v128): v128 {
  return i32x4.shr_u(row, 1);
}

/** Where a cell differs from the next. */
function steps(row: v128): v128 {
  return xor(row, next(row));
}

/** The ones digit of the sum of three cells, which is their XOR. */
// @inline
function ones(row: v128): v128 {
  return xor(row, next(steps(row)));
}

/** Where three cells are not all alike, so that their sum is 1 or 2. */
// @inline
function mixed(row: v128): v128 {
  return or(steps(row), next(steps(row)));
}

/** The twos digit of the sum. It equals the ones digit in 0 and 3, and differs from it in 1 and 2. */
// @inline
function twos(row: v128): v128 {
  return xor(ones(row), mixed(row));
}

/**
 * The next generation of `row`, one bit lower than it was. Of the three rows around it, give as `a` and `b` the two that
 * it has in common with a neighboring call. A cell is alive next if its block's total is 3, or is 4 and it is alive now.
 */
// @inline
export function applyLife(a: v128, b: v128, c: v128, row: v128): v128 {
  const oddTotal = xor(xor(ones(a), ones(b)), ones(c));
  const oddTwos = xor(xor(twos(a), twos(b)), twos(c));
  const mixedOnes = or(xor(ones(a), ones(b)), xor(ones(b), ones(c)));
  // Set for the totals 1, 2, 5, 6 and 9, whose two lowest digits differ. That leaves 0, 3, 4, 7 and 8.
  const digitsDiffer = xor(oddTwos, mixedOnes);
  // Set for 3 and 4 and clear for 7 and 8. It has no deeper meaning: it is the shortest such formula a search found.
  const belowSeven = xor(and(twos(a), twos(b)), or(mixed(c), mixedOnes));
  // A live cell's total is never 0.
  return v128.andnot(and(belowSeven, or(oddTotal, next(row))), digitsDiffer);
}
