export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** How many milliseconds `work` takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Bytes of heap and arrays in use, after collecting garbage. */
export function memoryInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Prints a figure beside its target. A miss makes the benchmark fail. */
export function target(label, value, { atLeast = -Infinity, atMost = Infinity }) {
  const met = value >= atLeast && value <= atMost;
  const goal = atMost === Infinity ? `at least ${atLeast}` : `at most ${atMost}`;
  console.log(`${met ? 'met ' : 'MISS'}  ${label}: ${Number(value.toPrecision(3))} (${goal})`);
  if (!met) process.exitCode = 1;
}
