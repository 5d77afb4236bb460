import fc from 'fast-check';

/** Runs a synchronous property with a fixed seed, so that a failure repeats. */
export function check(property, numRuns = 100) {
  void fc.assert(property, { seed: 1970, numRuns });
}

const digits = (counts) => fc.subarray(counts).map((chosen) => chosen.join(''));

/** Any supported rule in canonical form, with Life itself a third of the time. */
export const anyRule = fc.oneof(
  { weight: 1, arbitrary: fc.constant('B3/S23') },
  {
    weight: 2,
    arbitrary: fc
      .tuple(digits([1, 2, 3, 4, 5, 6, 7, 8]), digits([0, 1, 2, 3, 4, 5, 6, 7, 8]))
      .map(([birth, survival]) => `B${birth}/S${survival}`),
  },
);

export const anyEdges = fc.constantFrom('dead', 'wrap', 'none');

const side = fc.integer({ min: 1, max: 40 });

/** Options for a random board of any shape, edges and rule. */
export const anyBoard = fc.record({
  width: side,
  height: side,
  edges: anyEdges,
  rule: anyRule,
  seed: fc.nat(),
});
