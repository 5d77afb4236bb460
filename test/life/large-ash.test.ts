import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { identify } from '../../src/life/identify/identify.ts';
import { Space } from '../../src/life/identify/parts/space.ts';
import { sameVelocity } from '../../src/life/identify/parts/orbit.ts';
import { ashOf, crossings } from '../../src/life/identify/proofs/ash.ts';
import { meetingTime } from '../../src/life/identify/proofs/meeting.ts';
import { check } from '../support/arbitraries.ts';
import { BLINKER, BLOCK, cellsOf, GLIDER, patternOf } from './patterns.ts';

const LIGHTWEIGHT = '.O..O O.... O...O OOOO.';

/** A square field of blocks, and three times as many departing gliders as it has rows. */
function field(side) {
  const blocks = Array.from({ length: side ** 2 }, (_, i) =>
    cellsOf(BLOCK, 8 * (i % side), 8 * Math.floor(i / side)),
  );
  const gliders = Array.from({ length: 3 * side }, (_, i) => cellsOf(GLIDER, 12 * i, 8 * side + 20));
  return [...blocks, ...gliders].flat();
}

describe('a large ash with gliders', () => {
  it('has its census', () => {
    expect(identify(patternOf(field(120)))).toMatchObject({
      proven: true,
      objects: [
        { name: 'Block', count: 14_400 },
        { name: 'Glider', count: 360 },
      ],
    });
  });

  it('takes work in step with its cells', () => {
    const [small, large] = [field(30), field(120)].map((cells) => {
      const space = Space.of(patternOf(cells), 128);
      const before = space.budget.left;
      ashOf(space, cells);
      return (before - space.budget.left) / cells.length;
    });
    expect(large).toBeLessThan(1.5 * small);
  });

  it('has the same crossings as when every pair of parts is compared', () => {
    const near = fc.integer({ min: -30, max: 30 });
    const object = fc.tuple(fc.constantFrom(BLOCK, BLINKER, GLIDER, LIGHTWEIGHT), fc.nat(3), near, near);
    check(
      fc.property(fc.array(object, { minLength: 8 }), fc.constantFrom(0, 2 ** 49), (objects, far) => {
        const space = Space.of(patternOf(BLOCK), 4);
        const parts = objects.map(([picture, turns, x, y]) =>
          space.partOf(
            [...patternOf(picture).turned(turns).cells()].map(([a, b]) => [a + x + far, b + y - far]),
          ),
        );
        const expected = parts.flatMap((a, i) =>
          parts.flatMap((b, j) =>
            i < j && !sameVelocity(a.orbit, b.orbit) && meetingTime(space, a, b, -200) !== null
              ? `${i} ${j}`
              : [],
          ),
        );
        const found = crossings(space, parts, -200).map(({ a, b }) => `${Math.min(a, b)} ${Math.max(a, b)}`);
        expect(found.toSorted()).toEqual(expected.toSorted());
      }),
    );
  });
});

describe('a missing census', () => {
  const tooMany = Array.from({ length: 62_501 }, (_, i) =>
    cellsOf(BLOCK, 4 * (i % 250), 4 * Math.floor(i / 250)),
  );
  const row = Array.from({ length: 10_001 }, (_, x) => [x, 0]);

  it.each([
    ['the rule has more than two states', patternOf(BLOCK, 'B3/S23/3')],
    ['the rule has B0', patternOf(BLOCK, 'B0123478/S01234678')],
    ['the rule treats a shape differently when it is turned or mirrored', patternOf(BLOCK, 'B3/S23H')],
    ['the grid is twisted, shifted, a sphere or endless', patternOf(GLIDER, 'B3/S23:K20*,20')],
    ['the limit for one is 250,000 cells', patternOf(tooMany.flat())],
    ['its objects are too large, or take too long to repeat', patternOf(row, 'B/S12')],
  ])('says that %s', (reason, pattern) => {
    expect(identify(pattern)).toMatchObject({
      objects: null,
      whyNoCensus: `There is no census, since ${reason}`,
    });
  });

  it('is not remarked on where there is one, or where nothing is left to count', () => {
    for (const picture of [BLOCK, 'O']) expect(identify(patternOf(picture)).whyNoCensus).toBeNull();
  });
});
