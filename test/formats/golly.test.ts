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
