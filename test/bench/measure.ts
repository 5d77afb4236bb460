export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Passes on an amount of time or memory, or a ratio of two. One that is not above 0 was measured wrongly. */
export function possible(label, amount) {
  if (Number.isFinite(amount) && amount > 0) return amount;
  throw new Error(`${label} came to ${amount}, which cannot be true.`);
}

/** How many milliseconds `work` takes. */
export function time(work) {
  const start = performance.now();
  work();
  return possible('A time', performance.now() - start);
}

/** Bytes of heap and arrays in use, after collecting garbage. */
export function memoryInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The largest of some amounts over the smallest. */
export function spread(label, amounts) {
  for (const amount of amounts) possible(label, amount);
  return Math.max(...amounts) / Math.min(...amounts);
}

/** Prints a figure beside its target. A miss makes the benchmark fail, and so does a figure that cannot be true. */
export function target(label, value, { atLeast = -Infinity, atMost = Infinity }) {
  const met = possible(label, value) >= atLeast && value <= atMost;
  const goal = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  console.log(`${met ? 'met ' : 'MISS'}  ${label}: ${Number(value.toPrecision(3))} (${goal})`);
  if (!met) process.exitCode = 1;
}
