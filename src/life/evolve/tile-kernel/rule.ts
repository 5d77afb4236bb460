// The rule, for 128 cells at once.
//
// The trick is bit slicing. A count is not kept in one integer but spread over several vectors: one has the
// ones digit of every cell's count, another the twos digit, and so on. Adding is then done as a circuit does
// it, with AND, OR and XOR, and each of those works on all 128 cells.
//
// What is counted is the total of a 3 × 3 block, the cell itself included, since neighboring blocks share the
// most work that way. Each row's sums of three serve three rows of cells, and the sum of two rows serves both
// of them. The code asks for these as often as it likes, and the compiler works each out once.

/** The circuits that can apply a rule, from the shortest. */
export const enum Circuit {
  /** B3/S23. */
  Life,
  /** Any rule in which a cell is dead unless its total is 3 to 7, as in HighLife and most rules close to Life. */
  Midrange,
  Any,
  /** One that JavaScript has made, for a rule that does not just count eight neighbors. */
  Made,
  /** No circuit, but a table. */
  Lookup,
}

export let circuit = Circuit.Life;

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

/** Life: a cell is alive next if its block's total is 3, or is 4 and it is alive now. */
// @inline
function applyLife(a: v128, b: v128, c: v128, alive: v128): v128 {
  const oddTotal = xor(xor(ones(a), ones(b)), ones(c));
  const oddTwos = xor(xor(twos(a), twos(b)), twos(c));
  const mixedOnes = or(xor(ones(a), ones(b)), xor(ones(b), ones(c)));
  // Set for the totals 1, 2, 5, 6 and 9, whose two lowest digits differ. That leaves 0, 3, 4, 7 and 8.
  const digitsDiffer = xor(oddTwos, mixedOnes);
  // Set for 3 and 4 and clear for 7 and 8. It has no deeper meaning: it is the shortest such formula a search found.
  const belowSeven = xor(and(twos(a), twos(b)), or(mixed(c), mixedOnes));
  // A live cell's total is never 0.
  return v128.andnot(and(belowSeven, or(oddTotal, alive)), digitsDiffer);
}

// Any other rule is a polynomial, with AND to multiply and XOR to add. Its variables are the digits of the
// total, and term n is the product of the digits that are set in n. Each term's coefficient is one of four
// vectors: nothing, the dead cells, the live cells, or everything. Picking one by its address costs no arithmetic.
const CHOICES = memory.data(4 * 16, 64);
const MOST_TOTAL = 9;
const COEFFICIENTS = memory.data((MOST_TOTAL + 1) * 4, 4);

/** Bit n of each mask is set when n neighbors cause a birth, or let a creature survive. */
export function setRule(birth: i32, survival: i32): void {
  const totals = birth | (survival << 1);
  if (birth == 0b1000 && survival == 0b1100) circuit = Circuit.Life;
  else circuit = totals & ~0b11111000 ? Circuit.Any : Circuit.Midrange;
  v128.store(CHOICES + 3 * 16, i32x4.splat(-1));
  for (let term = 1; term <= MOST_TOTAL; term++) {
    // A coefficient is the XOR of the rule's answers for every total that is made only of the term's digits.
    let choice = 0;
    for (let total = 1; total <= term; total++) {
      if ((total & term) == total) choice ^= ((birth >> total) & 1) + 2 * ((survival >> (total - 1)) & 1);
    }
    store<usize>(COEFFICIENTS + term * 4, choice * 16);
  }
}

export function useCircuit(other: Circuit): void {
  circuit = other;
}

function coefficient(term: i32): v128 {
  return v128.load(load<usize>(COEFFICIENTS + term * 4), CHOICES);
}

/** a + bc, in the polynomial's arithmetic. */
function plusProduct(a: v128, b: v128, c: v128): v128 {
  return xor(a, and(b, c));
}

/** The twos digit of a + b + c: whichever value two of them share. */
function carry(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}

// @inline
function applyPolynomial(a: v128, b: v128, c: v128, alive: v128, midrange: bool): v128 {
  v128.store(CHOICES + 16, v128.not(alive));
  v128.store(CHOICES + 32, alive);

  // Long addition, first of the rows a and b, then of that and c.
  const pair1 = xor(ones(a), ones(b));
  const pair2 = xor(xor(twos(a), twos(b)), and(ones(a), ones(b)));
  const pair4 = carry(twos(a), twos(b), and(ones(a), ones(b)));
  const total1 = xor(pair1, ones(c));
  const total2 = xor(xor(pair2, twos(c)), and(pair1, ones(c)));
  const carry4 = carry(pair2, twos(c), and(pair1, ones(c)));
  const total4 = xor(pair4, carry4);

  const terms4and5 = plusProduct(coefficient(4), total1, coefficient(5));
  const terms4to7 = plusProduct(terms4and5, total2, plusProduct(coefficient(6), total1, coefficient(7)));
  if (midrange) return plusProduct(and(and(total1, total2), coefficient(3)), total4, terms4to7);

  // There is no term 0, since no step brings life out of nothing.
  const terms2and3 = plusProduct(coefficient(2), total1, coefficient(3));
  const terms1to3 = plusProduct(and(total1, coefficient(1)), total2, terms2and3);
  const terms8and9 = plusProduct(coefficient(8), total1, coefficient(9));
  return plusProduct(plusProduct(terms1to3, total4, terms4to7), and(pair4, carry4), terms8and9);
}

/**
 * The next generation of `row`, one bit lower than it was. Of the three rows around it, give as `a` and `b`
 * the two that it has in common with a neighboring call.
 */
// @inline
export function applyRule(a: v128, b: v128, c: v128, row: v128, by: Circuit): v128 {
  if (by == Circuit.Life) return applyLife(a, b, c, next(row));
  return applyPolynomial(a, b, c, next(row), by == Circuit.Midrange);
}
