export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The least common multiple, or Infinity if it is too large to be exact. */
export function lcm(numbers: readonly number[]): number {
  let multiple = 1;
  for (const number of numbers) {
    if (number === Infinity) return Infinity;
    multiple *= number / gcd(multiple, number);
    if (!Number.isSafeInteger(multiple)) return Infinity;
  }
  return multiple;
}

/** The remainder, which is never negative. */
export function mod(number: number, divisor: number): number {
  return ((number % divisor) + divisor) % divisor;
}

/** The shortest period of a list that goes round and round. */
export function shortestCycle(values: readonly number[]): number {
  const { length } = values;
  for (let period = 1; period < length; period++) {
    if (length % period === 0 && values.every((value, i) => value === values[i % period])) return period;
  }
  return length;
}
