import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { CellSet } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { Quadtree } from '../../src/life/cells/quadtree.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { GLIDER, patternOf } from '../life/patterns.ts';
import { anyCellsOn } from '../support/any-rule.ts';
import { check } from '../support/arbitraries.ts';

const noGolly = spawnSync('bgolly').error !== undefined;
const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
afterAll(() => rmSync(folder, { recursive: true }));

const contents = (pattern) => ({
  cells: [...pattern.cells()],
  rule: pattern.rule,
  generation: pattern.generation,
});
const anyCells = (states) => anyCellsOn({ width: 0, height: 0 }, states);

/** Two clumps of cells, each up to `reach` from home. */
function anySpread(reach) {
  const along = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -reach, max: reach }));
  const clump = fc.tuple(anyCells(2), fc.record({ x: along, y: along }));
  return fc.tuple(clump, clump, fc.maxSafeNat()).map(([a, b, generation]) => {
    const tree = Quadtree.fromCells(CellSet.from(a[0]), a[1]).withCells(CellSet.from(b[0]), b[1], true);
    return new Pattern(tree, { rule: 'B36/S23', generation });
  });
}

it.each(['mc', 'rle'])('a pattern that is far from home survives a trip through %s', (format) => {
  check(
    fc.property(anySpread(2 ** 50 - 8), (pattern) => {
      expect(contents(parsePattern(formatPattern(pattern, format)))).toEqual(contents(pattern));
    }),
    50,
  );
});

it('macrocell keeps states, a grid and notes', () => {
  const notes = { name: 'Sparks', author: 'Ada', comments: ['A note'] };
  check(
    fc.property(anyCells(4), fc.constantFrom('345/2/4', '345/2/4:T30,20'), (cells, rule) => {
      const pattern = patternOf(cells, rule, notes);
      expect(parsePattern(formatPattern(pattern, 'mc'))).toEqual(pattern);
    }),
    20,
  );
  for (const pattern of [patternOf(GLIDER, 'B3/S23:T30,20', notes), patternOf([])])
    expect(parsePattern(formatPattern(pattern, 'mc'))).toEqual(pattern);
});

it('only macrocell holds a pattern with too many cells to list', () => {
  const square = evolve(patternOf('O', 'B12345678/S012345678'), 1e6);
  expect(square.population).toBe((2e6 + 1) ** 2);
  expect(parsePattern(formatPattern(square, 'mc')).tree.sameAs(square.tree)).toBe(true);
  for (const format of ['rle', 'cells', 'life106'])
    expect(() => formatPattern(square, format)).toThrow(/20,000,000 live cells.*\.mc/);
});

const doubling = Array.from({ length: 40 }, (_, i) => `${i + 4}${` ${i + 1}`.repeat(4)}`).join('\n');

it.each([
  ['*$\n4 1 0 0 3\n4 1 1 1 1', 'Line 3: square 3 is used before it is defined.'],
  ['*$\n4 1 0 0 0\n6 2 0 0 0', 'Line 4: square 2 is the wrong size for level 6.'],
  [`*$\n${doubling}`, /^Line 29: the pattern is too large: the limit is 9,007,199,254,740,991 live cells\.$/],
])('a bad macrocell file is refused with its line (%#)', (body, message) => {
  expect(() => parsePattern(`[M2]\n${body}`)).toThrow(message);
});

it.skipIf(noGolly)('Golly reads our macrocell to the same cells, position and generation', () => {
  const [input, output] = [join(folder, 'in.mc'), join(folder, 'out.mc')];
  const withStates = anyCells(4).map((cells) => patternOf(cells, '345/2/4', { generation: 7 }));
  check(
    fc.property(fc.oneof(anySpread(1e9), withStates), (pattern) => {
      const algorithm = ['-a', pattern.states > 2 ? 'Generations' : 'HashLife'];
      writeFileSync(input, formatPattern(pattern, 'mc'));
      rmSync(output, { force: true });
      spawnSync('bgolly', [...algorithm, '-m', '0', '-o', output, input]);
      expect(contents(parsePattern(readFileSync(output)))).toEqual(contents(pattern));

      // Our reader and writer could share a mistake about the place, so Golly is asked.
      const { stdout } = spawnSync('bgolly', [...algorithm, '--exec', '-', input], {
        input: 'edges\nquit\n',
        encoding: 'utf8',
      });
      const { x, y, width, height } = pattern.bounds;
      expect(stdout.replaceAll(',', '')).toContain(
        `Bounding box ${x} ${y} .. ${x + width - 1} ${y + height - 1}`,
      );
    }),
    12,
  );
});
