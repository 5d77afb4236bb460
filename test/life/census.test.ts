import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { findWellKnown, WELL_KNOWN } from '../../src/formats/well-known.ts';
import { evolve } from '../../src/life/evolve/evolve.ts';
import { censusOf, thingsIn } from '../../src/life/identify/census.ts';
import { identify } from '../../src/life/identify/identify.ts';
import { check } from '../support/arbitraries.ts';
import { BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

const known = (name) => parsePattern(findWellKnown(name).rle);
const listed = (objects) =>
  objects.map(({ count, name, apgcode }) => `${count} ${name ?? apgcode}`).join(', ');
const inOrder = (cells) => cells.map(String).toSorted().join(' ');

describe('the census', () => {
  it('of the R-pentomino is the classic one', () => {
    const { objects } = identify(known('R-pentomino'));
    expect(listed(objects)).toBe('8 Block, 6 Glider, 4 Beehive, 4 Blinker, 1 Boat, 1 Loaf, 1 Ship');
    expect(objects[0]).toEqual({ apgcode: 'xs4_33', name: 'Block', count: 8 });
  });

  it.each([
    ['Bi-block', 'xs8_rr', '2 Block'],
    ['Traffic light', 'xp2_s01110szw222', '4 Blinker'],
    ['Honey farm', 'xs24_y1696z2552wgw2552zy1343', '4 Beehive'],
    ['Aircraft carrier', 'xs6_39c', '1 Aircraft carrier'],
    ['Block on table', 'xs10_32qr', '1 Block on table'],
    ['Pulsar', 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401', '1 Pulsar'],
  ])('of a %s, which keeps its own name', (name, code, expected) => {
    const found = identify(parsePattern(code));
    expect([found.name, listed(found.objects)]).toEqual([name, expected]);
  });

  it('has codes and no names under another rule', () => {
    const cells = [...cellsOf(GLIDER), ...cellsOf(BLOCK, -9, 0)];
    expect(listed(identify(patternOf(cells, 'B36/S23')).objects)).toBe('1 xq4_153, 1 xs4_33');
  });

  it("joins only cells that are neighbors in the rule's own neighborhood", () => {
    expect(listed(identify(patternOf('O.O .O. O.O', 'B2/S013V')).objects)).toBe('5 xs1_1');
    expect(listed(identify(patternOf('OO', 'B2/S013V')).objects)).toBe('1 xs2_3');
  });

  it('knows objects from all through the table of names, and accounts for each of their cells', () => {
    const rows = readFileSync('src/life/identify/objects/names.tsv', 'utf8').trim().split('\n').slice(1);
    expect(rows.length).toBeGreaterThan(800);
    for (const [apgcode, name] of rows.filter((_, i) => i % 10 === 0).map((row) => row.split('\t'))) {
      const pattern = parsePattern(apgcode);
      expect(identify(pattern)).toMatchObject({ apgcode, name, objects: expect.any(Array) });
      const things = thingsIn(pattern) ?? [];
      expect(inOrder(things.flatMap(({ cells }) => cells)), name).toBe(inOrder([...pattern.cells()]));
    }
  });

  it('gives back known objects that were scattered in any phase and orientation', () => {
    const kinds = WELL_KNOWN.filter(({ kind }) => ['still life', 'oscillator', 'spaceship'].includes(kind));
    const object = fc.record({
      entry: fc.constantFrom(...kinds),
      phase: fc.nat(45),
      turn: fc.nat(7),
      nudge: fc.nat(9),
    });
    check(
      fc.property(fc.array(object, { minLength: 1, maxLength: 10 }), (objects) => {
        const placed = objects.map(scatter);
        const pattern = patternOf(placed.flatMap(({ cells }) => cells));
        const described = (things) => things.map(({ name, cells }) => `${name} ${inOrder(cells)}`).toSorted();
        expect(described(thingsIn(pattern))).toEqual(described(placed));
        expect(identify(pattern, { max: 200 }).objects).toEqual(censusOf(placed));
      }),
      40,
    );
  });
});

/** What stays has a square of its own. Each ship starts far out along its course, on a lane of its own. */
function scatter({ entry, phase, turn, nudge }, place) {
  const turned = evolve(parsePattern(entry.rle), phase).turned(turn);
  const pattern = turn & 4 ? turned.flipped() : turned;
  const { apgcode, dx, dy, period } = identify(pattern);
  const [x, y] =
    dx || dy
      ? [
          Math.round((dx * 1e5) / period) + place * 120 * Math.sign(dy),
          Math.round((dy * 1e5) / period) - place * 120 * Math.sign(dx),
        ]
      : [(place % 3) * 50, Math.floor(place / 3) * 50];
  const { x: left, y: top } = pattern.bounds;
  const cells = [...pattern.cells()].map((cell) => [cell[0] - left + x + nudge, cell[1] - top + y]);
  return { apgcode, name: entry.name, cells };
}

describe('the things on a board', () => {
  it('are there from the generation at which it settles, and not before', () => {
    const at = (generation) => thingsIn(evolve(known('R-pentomino'), generation));
    expect([at(0), at(1102)]).toEqual([null, null]);
    expect([at(1103).length, at(1e12).length]).toEqual([25, 25]);
  });

  it('are not settled while a glider is on its way to a block, or to a dead edge', () => {
    expect(thingsIn(patternOf([...cellsOf(GLIDER), ...cellsOf(BLOCK, 6000, 6000)]))).toBeNull();
    expect(thingsIn(patternOf(GLIDER, 'B3/S23:P20,20'))).toBeNull();
  });

  it('are settled if a glider will pass as close to a far block as it can without harm', () => {
    const things = thingsIn(patternOf([...cellsOf(GLIDER), ...cellsOf(BLOCK, 1e6 + 6, 1e6)]));
    expect(listed(censusOf(things))).toBe('1 Block, 1 Glider');
  });

  it('include a glider on a torus, wherever it is', () => {
    const start = patternOf([...cellsOf(GLIDER), ...cellsOf(BLOCK, 5, -5)], 'B3/S23:T20,20');
    for (let generation = 0; generation < 80; generation += 3) {
      const pattern = evolve(start, generation);
      const things = thingsIn(pattern);
      expect(listed(censusOf(things))).toBe('1 Block, 1 Glider');
      expect(inOrder(things.flatMap(({ cells }) => cells))).toBe(inOrder([...pattern.cells()]));
    }
  });

  it('are not settled on a torus if the glider hits something on a later lap', () => {
    expect(thingsIn(patternOf([...cellsOf(GLIDER), ...cellsOf(BLOCK, 5, -5)], 'B3/S23:T40,41'))).toBeNull();
  });

  it('include a block in the four corners of a torus', () => {
    const corners = [-10, 9].flatMap((y) => [-10, 9].map((x) => [x, y]));
    expect(thingsIn(patternOf(corners, 'B3/S23:T20,20'))).toEqual([
      { apgcode: 'xs4_33', name: 'Block', cells: corners },
    ]);
  });

  it('have no name if only the edge holds them still', () => {
    const cells = [...cellsOf('O..O OOOO', -2, 8), ...cellsOf(BLOCK, -10, -10)];
    expect(listed(censusOf(thingsIn(patternOf(cells, 'B3/S23:P20,20'))))).toBe('1 Block, 1 xs6_9f');
  });

  it.each(['B3/S23:K20*,20', 'B3/S23/3', 'B3/S23H'])('are not found under %s', (rule) => {
    expect(thingsIn(patternOf(BLOCK, rule))).toBeNull();
  });
});
