// The rule, for 128 cells at once.
//
// The trick is bit slicing. A count is not kept in one integer but spread over several vectors: one has the ones digit
// of every cell's count, another the twos digit, and so on. Adding is then done as a circuit does it. Of three
// one-bit numbers, the sum's ones digit is their XOR, and its twos digit is whichever value two of them share.
//
// A row shifted right by one puts each cell's right-hand neighbor in the cell's place. So a row, and the row shifted by one
// and by two, line up every run of three cells. The result is for the middle cell, and lands one bit lower than that was.

/** Whether the rule is B3/S23, which has a shorter circuit. */
export let isLife = true;

// Any function of bits can be written as an XOR of ANDs of them. These are the rule's terms: all ones where a
// term is present, zeros where it is not. Term 2n + a stands for the digits that are set in the count n, and for the
// cell itself if a is 1.
const TERM_COUNT = 18;
const TERMS = memory.data(TERM_COUNT * 16, 16);

/** Bit n of each mask is set when n neighbors cause a birth, or let a creature survive. */
export function setRule(birth: i32, survival: i32): void {
  isLife = birth == 0b1000 && survival == 0b1100;
  for (let term = 0; term < TERM_COUNT; term++) {
    // A term is present if the rule says "alive" for an odd number of the cases made only of the term's bits.
    let present = 0;
    for (let part = 0; part <= term; part++) {
      if ((part & term) == part) present ^= ((part & 1 ? survival : birth) >> (part >> 1)) & 1;
    }
    v128.store(TERMS + term * 16, i32x4.splat(-present));
  }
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

/** The twos digit of a + b + c. */
function carry(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}

// The digits of the sums along a row: of a cell's two sides, and of all three. Each row's are asked for three times
// over, and the compiler works them out once.

function middle(row: v128): v128 {
  return i32x4.shr_u(row, 1);
}

function sideOnes(row: v128): v128 {
  return xor(row, i32x4.shr_u(row, 2));
}

function sideTwos(row: v128): v128 {
  return and(row, i32x4.shr_u(row, 2));
}

// @inline
function rowOnes(row: v128): v128 {
  return xor(sideOnes(row), middle(row));
}

// @inline
function rowTwos(row: v128): v128 {
  return carry(row, i32x4.shr_u(row, 2), middle(row));
}

/** `a` where `bit` is clear, and a XOR b where it is set. */
function toggled(a: v128, bit: v128, b: v128): v128 {
  return xor(a, and(bit, b));
}

/** The terms for the count n, with and without the cell itself. */
// @inline
function termsOf(n: i32, alive: v128): v128 {
  return toggled(v128.load(TERMS + n * 32), alive, v128.load(TERMS + n * 32 + 16));
}

/** The terms for the counts n to n + 3. */
// @inline
function fourTermsFrom(n: i32, alive: v128, ones: v128, twos: v128): v128 {
  const low = toggled(termsOf(n, alive), ones, termsOf(n + 1, alive));
  const high = toggled(termsOf(n + 2, alive), ones, termsOf(n + 3, alive));
  return toggled(low, twos, high);
}

/** The next generation of `row`. `life` is a constant wherever speed matters, and the other path compiles away. */
// @inline
export function nextRow(above: v128, row: v128, below: v128, life: bool): v128 {
  const alive = middle(row);
  const ones = xor(xor(rowOnes(above), rowOnes(below)), sideOnes(row));
  // The rest of the count is four bits, each worth two neighbors.
  const a = rowTwos(above);
  const b = rowTwos(below);
  const c = sideTwos(row);
  const d = carry(rowOnes(above), rowOnes(below), sideOnes(row));
  const twos = xor(xor(a, b), xor(c, d));

  // The count is 2 or 3 when just one of the four is set: an odd number of them, and all in the same pair.
  if (life) return and(and(twos, xor(or(a, b), or(c, d))), or(ones, alive));

  const fours = xor(xor(and(a, b), and(c, d)), and(xor(a, b), xor(c, d)));
  const eights = and(and(a, b), and(c, d));
  const belowEight = toggled(fourTermsFrom(0, alive, ones, twos), fours, fourTermsFrom(4, alive, ones, twos));
  return toggled(belowEight, eights, termsOf(8, alive));
}
