// Every family of rules on every kind of grid: the ECS and `evolve` against a plain reference, and both against Golly.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { anyCellsOn, anyGridOf, FAMILIES, GRIDS, referenceStepAny } from '../support/any-rule.ts';
import { check } from '../support/arbitraries.ts';
import { actTimes } from '../support/boards.ts';
import { sorted } from '../support/reference.ts';

const noGolly = spawnSync('bgolly').error !== undefined;
const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
afterAll(() => rmSync(folder, { recursive: true }));

const RUNS = Number(process.env.RUNS ?? 6);

/** A pattern's cells with their states, counted from its grid's top-left. */
const cellsIn = (pattern, { width, height }) =>
  Array.from(pattern.cells(), ([x, y, state = 1]) => [x + (width >> 1), y + (height >> 1), state]);

function boardOf(rule, grid, cells) {
  const environment = new Environment({
    rule: rule.text + grid.text,
    density: 0,
    ...(grid.text === '' && { edges: 'none' }),
  });
  for (const cell of cells) environment.setCell(...cell);
  return environment;
}

/** What Golly makes of a pattern: its spelling of the rule, and the cells at a later generation, in their places. */
function byGolly(pattern, generations) {
  const [input, output] = [join(folder, 'in.rle'), join(folder, 'out.rle')];
  writeFileSync(input, formatPattern(pattern));
  rmSync(output, { force: true });
  const algorithm = ['-a', pattern.states > 2 ? 'Generations' : 'QuickLife'];
  spawnSync('bgolly', [
    ...algorithm,
    '-m',
    `${pattern.generation + generations}`,
    '-i',
    '1',
    '-o',
    output,
    input,
  ]);
  const text = readFileSync(output, 'utf8');
  // Its RLE has no position, so that takes a second run.
  const commands = `${'step 1\n'.repeat(generations)}edges\nquit\n`;
  const { stdout } = spawnSync('bgolly', [...algorithm, '--exec', '-', input], {
    input: commands,
    encoding: 'utf8',
  });
  const [, left, top] = /Bounding box (\S+) (\S+)/.exec(stdout);
  const rle = text.slice(text.indexOf('\n') + 1);
  const cells = rle.trim() === '!' ? [] : [...parsePattern(`#CXRLE Pos=${left},${top}\n${text}`).cells()];
  return { rule: /rule = (\S+)/.exec(text)[1], cells, rle };
}

describe.each(Object.keys(FAMILIES))('%s rules', (family) => {
  describe.each(Object.keys(GRIDS))('on %s', (kind) => {
    const anyCase = fc.tuple(FAMILIES[family], anyGridOf(kind)).chain(([rule, grid]) => {
      const [cells, steps] = [anyCellsOn(grid, rule.states), fc.integer({ min: 1, max: 7 })];
      return fc.record({
        rule: fc.constant(rule),
        grid: fc.constant(grid),
        cells,
        edits: cells,
        first: steps,
        second: steps,
      });
    });

    it('run as the reference does, in the ECS and in evolve, through edits and a save', () => {
      const property = fc.property(anyCase, ({ rule, grid, cells, edits, first, second }) => {
        const environment = boardOf(rule, grid, cells);
        let expected = sorted(cells);
        const compare = (board, generations) => {
          const start = board.toPattern();
          for (let i = 0; i < generations; i++)
            expected = referenceStepAny(expected, start.generation + i, rule, grid);
          expect(cellsIn(evolve(start, generations), grid)).toEqual(expected);
          expect(cellsIn(actTimes(board, generations).toPattern(), grid)).toEqual(expected);
          expect(board.population).toBe(expected.length);
        };
        compare(environment, first);
        // Every third edit empties its cell.
        const changes = edits.slice(0, 9).map(([x, y, state], i) => [x, y, i % 3 === 0 ? 0 : state]);
        for (const change of changes) environment.setCell(...change);
        const untouched = expected.filter(
          ([x, y]) => !changes.some((change) => change[0] === x && change[1] === y),
        );
        const edited = sorted([...untouched, ...changes.filter(([, , state]) => state > 0)]);
        const loaded = new Environment(1);
        loaded.load(environment.save());
        for (const board of [environment, loaded]) {
          expected = edited;
          compare(board, second);
        }
      });
      check(property, RUNS);
    });

    it.skipIf(noGolly)('run, and are spelled and written, as in Golly', () => {
      const property = fc.property(anyCase, ({ rule, grid, cells, first, second }) => {
        const environment = actTimes(boardOf(rule, grid, cells), first % 2);
        const start = environment.toPattern();
        fc.pre(start.population > 0);
        const golly = byGolly(start, first + second);
        for (const ours of [
          evolve(start, first + second),
          actTimes(environment, first + second).toPattern(),
        ]) {
          const rle = formatPattern(ours).split(/rule = .*\n/)[1];
          expect({ rule: ours.rule, cells: [...ours.cells()], rle }).toEqual(golly);
        }
      });
      check(property, RUNS / 2);
    });
  });
});

// Small boards run for a few generations never get to sleep, or to use a tile again.
it.each([
  'B3/S2-i34q',
  'B2/S34H',
  'B013568/S01',
  'B3/S23:K90*+1,70',
  'B3/S23:T70+31,90',
  'B36/S23:S85',
  'B3/S23:C57,84',
  'B3/S23:T0,45',
  '345/2/4:P70,60',
  '345/3/6',
  '23/3/3:T61,0',
  '345/24/25:K60,58*',
  '3458/37/4:S57',
])('a soup under %s comes to the same after a long run, in the ECS and in evolve by any strides', (rule) => {
  const environment = new Environment({
    rule,
    seed: 5,
    ...(!rule.includes(':') && { edges: 'none', width: 40, height: 40 }),
  });
  const start = environment.toPattern();
  const expected = formatPattern(actTimes(environment, 601).toPattern());
  expect(formatPattern(evolve(start, 601))).toBe(expected);
  expect(formatPattern(evolve(evolve(start, 333), 268))).toBe(expected);
});
