/** From index `start` to the end, the population changes by `growth` every `period` generations. */
export interface Trend {
  readonly start: number;
  readonly period: number;
  readonly growth: number;
}

// Chaos has lulls, so a trend must hold for several periods, for some generations, and for a fair part of the run.
const MIN_PERIODS = 4;
const MIN_GENERATIONS = 32;
const MIN_SHARE_OF_RUN = 0.05;

/** The longest regular ending of a list of populations, with its shortest period, or null if none is convincing. */
export function findTrend(populations: readonly number[]): Trend | null {
  const last = populations.length - 1;
  const changes = Int32Array.from(
    { length: last },
    (_, i) => populations[last - i] - populations[last - i - 1],
  );
  const matches = prefixMatches(changes);
  let period = 0;
  let span = 0;
  for (let candidate = 1; candidate < last; candidate++) {
    const length = candidate + matches[candidate];
    if (length > span && length >= MIN_PERIODS * candidate) [period, span] = [candidate, length];
  }
  if (span < Math.max(MIN_GENERATIONS, MIN_SHARE_OF_RUN * last)) return null;
  return { start: last - span, period, growth: populations[last] - populations[last - period] };
}

/** A parabola bends evenly, so the sharpest bend may be only this many times the gentlest. */
const MOST_SPREAD = 1.6;
const MIN_GENERATIONS_OF_CURVE = 256;
const STRETCHES = 5;

/** Whether the population has gained more in each stretch of the run than in the one before, and by about as much. */
export function seemsQuadratic(populations: readonly number[]): boolean {
  if (populations.length < MIN_GENERATIONS_OF_CURVE) return false;
  const length = Math.floor(populations.length / (STRETCHES + 1));
  const sums = Array.from({ length: STRETCHES }, (_, i) => {
    const end = populations.length - i * length;
    return populations.slice(end - length, end).reduce((sum, population) => sum + population, 0);
  });
  const bends = sums.slice(2).map((sum, i) => sum - 2 * sums[i + 1] + sums[i]);
  const least = Math.min(...bends);
  // A parabola from nothing bends by a fifteenth of its last stretch. Noise on a straight line bends far less.
  return least > sums[0] / 100 && Math.max(...bends) < MOST_SPREAD * least;
}

/**
 * For each place in a list, how many values from there on match the list's beginning. This is the Z
 * algorithm: inside a stretch already known to match, it reuses the earlier answers, and so takes linear
 * time.
 */
function prefixMatches(values: Int32Array): Int32Array {
  const matches = new Int32Array(values.length);
  let [from, to] = [0, 0];
  for (let i = 1; i < values.length; i++) {
    let length = i < to ? Math.min(to - i, matches[i - from]) : 0;
    while (i + length < values.length && values[length] === values[i + length]) length++;
    matches[i] = length;
    if (i + length > to) [from, to] = [i, i + length];
  }
  return matches;
}
