// Patterns to identify, and a check of a proven verdict against what the pattern really does.
import { seededGenerator } from '../../src/life/numbers/random.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { censusOf, thingsIn } from '../../src/life/identify/census.ts';
import { BLINKER, BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

const BILLION = 1e9;

/** A square of 16 × 16, half full. */
export function soup(seed, rule = 'B3/S23') {
  const random = seededGenerator(seed);
  const square = Array.from({ length: 256 }, (_, i) => [(i % 16) - 8, (i >> 4) - 8]);
  return patternOf(
    square.filter(() => random.next() & 0x10000),
    rule,
  );
}

/** A glider and a target at each distance, on every lane from a clean miss on one side to one on the other. */
export function aimedGliders(distances) {
  const targets = [BLOCK, BLINKER, '.OO. O..O .OO.', 'OOO O.. .O.'];
  const lanes = Array.from({ length: 19 }, (_, i) => i - 9);
  return distances.flatMap((far) =>
    targets.flatMap((target) =>
      lanes.map((lane) => patternOf([...cellsOf(GLIDER), ...cellsOf(target, far + lane, far)])),
    ),
  );
}

/** What is wrong with a verdict about a billion generations on, or null if nothing is or nothing was proven. */
export function faultIn(pattern, found) {
  if (!found.proven) return null;
  const fault = (CHECKS[found.kind] ?? checkRepeat)(pattern, found);
  return fault ? `${fault}: "${found.description}" of ${JSON.stringify([...pattern.cells()])}` : null;
}

const CHECKS = {
  dies: (pattern, { generation }) =>
    (evolve(pattern, generation - 1).population === 0 || evolve(pattern, generation).population > 0) &&
    'Wrong generation',
  settles: checkSettles,
  grows: checkGrows,
};

function checkRepeat(pattern, { period, dx, dy }) {
  const laps = Math.ceil(BILLION / period);
  const expected = [...pattern.cells()].map(([x, y]) => [x + laps * dx, y + laps * dy]);
  return [...evolve(pattern, laps * period).cells()].join() !== expected.join() && 'It does not repeat';
}

function checkSettles(pattern, { generation, period, population, objects }) {
  const settled = evolve(pattern, generation);
  const far = evolve(settled, Math.ceil(BILLION / period) * period);
  if (settled.population !== population || far.population !== population) return 'Wrong population';
  if (!objects) return null;
  const counted = JSON.stringify(censusOf(thingsIn(far) ?? []));
  if (counted !== JSON.stringify(objects)) return 'Other objects';
  return !goesOnAlone(settled, far) && 'The objects do not go on as they would alone';
}

/** Whether a later state is just what each object of an earlier one becomes by itself. */
function goesOnAlone(settled, far) {
  const generations = far.generation - settled.generation;
  const things = thingsIn(settled) ?? [];
  const ships = things.filter(({ apgcode }) => apgcode.startsWith('xq'));
  const rest = things.filter((thing) => !ships.includes(thing)).flatMap(({ cells }) => cells);
  // A lone ship is what HashLife is best at, and the automatic choice would first spend some milliseconds on tiles.
  const algorithm = settled.rule.includes(':') ? 'auto' : 'hash';
  const expected = [rest, ...ships.map(({ cells }) => cells)].flatMap((cells) => [
    ...evolve(patternOf(cells, settled.rule), generations, { algorithm }).cells(),
  ]);
  return expected.map(String).toSorted().join(' ') === [...far.cells()].map(String).toSorted().join(' ');
}

function checkGrows(pattern, { generation, period, population, growth }) {
  if (period === null) return evolve(pattern, BILLION).population < BILLION / 1000 && 'It stops growing';
  const laps = Math.ceil(BILLION / period);
  return (
    evolve(pattern, generation + laps * period).population !== population + laps * growth && 'Wrong growth'
  );
}
