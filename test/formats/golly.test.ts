import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, it } from 'vitest';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { check } from '../support/arbitraries.ts';
import { anyPattern } from './any-pattern.ts';

const noGolly = spawnSync('bgolly').error !== undefined;
if (noGolly) console.warn('bgolly is not installed, so the round trips through Golly are skipped.');

const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Has Golly load a file and save it as macrocell, its one format that keeps place and generation. */
function throughGolly(text) {
  const [input, output] = [join(folder, 'in'), join(folder, 'out.mc')];
  writeFileSync(input, text);
  rmSync(output, { force: true });
  expect(spawnSync('bgolly', ['-a', 'HashLife', '-m', '0', '-o', output, input]).status).toBe(0);
  return parsePattern(readFileSync(output));
}

const stateOf = (pattern) => ({
  cells: [...pattern.cells()],
  rule: pattern.rule,
  generation: pattern.generation,
});

it.skipIf(noGolly)('Golly reads our RLE to the same cells, rule, place and generation', () => {
  check(
    fc.property(anyPattern, (pattern) => {
      expect(stateOf(throughGolly(formatPattern(pattern)))).toEqual(stateOf(pattern));
    }),
    40,
  );
});

it.skipIf(noGolly)('Golly reads our plaintext and Life 1.06 as we do', () => {
  check(
    fc.property(anyPattern, fc.constantFrom('cells', 'life106'), (pattern, format) => {
      const text = formatPattern(pattern, format);
      expect(stateOf(throughGolly(text))).toEqual(stateOf(parsePattern(text)));
    }),
    20,
  );
});

it
  .skipIf(noGolly)
  .each([
    '#Life 1.05\n#R23/36\n#P-5 -5\n**\n.*\n#P3 4 a note\n*.*\n#P\n.**\n',
    '! A comment\n3k9h@!\n3O20.3O\n\n.O2.12O\n! Another\n2. O\n',
    'X,,X\n.X$X\n\n  X\n',
    '.#.\n..#\n.##\n',
    '#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 10x7\n#WRAP 1\n#L .A$..A$\n#L 3A\n',
    '#MCell 4.20\n#BOARD 9x8\n#WRAP 0\n#L 2A.B$$.C\n',
    '#MCell 4.20\n#BOARD 9x8\n#WRAP 0\n#L 3A$A$A$A\n',
  ])('Golly reads %j as we do', (text) => {
  expect(stateOf(parsePattern(text))).toEqual(stateOf(throughGolly(text)));
});

it.skipIf(noGolly)('Golly places a header of any size on a grid where we do', () => {
  const size = fc.integer({ min: 3, max: 12 });
  check(
    fc.property(fc.nat(13), fc.nat(13), size, size, (x, y, width, height) => {
      const text = `x = ${x}, y = ${y}, rule = B3/S23:T${width},${height}\n2o$bo!\n`;
      expect(stateOf(throughGolly(text))).toEqual(stateOf(parsePattern(text)));
    }),
    30,
  );
});
