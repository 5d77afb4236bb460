import { addComponent, removeEntity } from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { near } from '../../src/index.ts';
import { anyEdges, field, RUNS } from './field.ts';

const EMPTY = '.......... '.repeat(7);

it('agrees with measuring to every copy of every actor, on each kind of edge', () => {
  const quarter = fc.integer({ min: -60, max: 100 }).map((count) => count / 4);
  const place = fc.tuple(quarter, quarter);
  const radius = fc.constantFrom(0, 0.5, 1, 2.5, 5, 9, Infinity);
  const agrees = (edges, isSmooth, given, [x, y], radius) => {
    const { world, Smooth, Plain, Position, add, inMove } = field(EMPTY, { edges });
    const [kind, columns] = isSmooth ? [Smooth, Smooth] : [Plain, Position];
    const places = given.map((each) => (isSmooth ? each : each.map(Math.round)));
    const laps = edges === 'wrap' ? Array.from({ length: 15 }, (_, i) => i - 7) : [0];
    const squared = ([toX, toY]) =>
      Math.min(...laps.flatMap((i) => laps.map((j) => (toX + 10 * i - x) ** 2 + (toY + 7 * j - y) ** 2)));
    const expected = places
      .map((each, i) => ({ id: i + 1, squared: squared(each) }))
      .filter((each) => each.squared <= radius ** 2)
      .sort((a, b) => a.squared - b.squared || a.id - b.id);
    const found = inMove(() => {
      for (const each of places) {
        const actor = add(kind, 0, 0);
        [columns.x[actor], columns.y[actor]] = each;
      }
      return near(world, kind, x, y, radius);
    });
    expect(found).toEqual(expected.map(({ id }) => id));
  };
  fc.assert(
    fc.property(anyEdges, fc.boolean(), fc.array(place, { size: 'medium' }), place, radius, agrees),
    RUNS,
  );
});

it('sees what the same system has just moved, spawned and removed', () => {
  const { world, Smooth, add, inMove } = field(EMPTY);
  const [one, two] = inMove(() => [add(Smooth, 1, 1), add(Smooth, 8, 5)]);
  inMove(() => {
    const ask = () => near(world, Smooth, 1, 1, 2);
    expect(ask()).toEqual([one]);
    [Smooth.x[two], Smooth.y[two], Smooth.x[one]] = [1.2, 1, 1.3];
    expect(ask()).toEqual([two, one]);
    const three = add(Smooth, 1, 1);
    expect(ask()).toEqual([three, two, one]);
    removeEntity(world, two);
    expect(ask()).toEqual([three, one]);
  });
});

it('finds the actors and cells that have a component by Position, even if it has an x and a y', () => {
  const { world, Plain, Velocity, add, at, inMove } = field(EMPTY);
  inMove(() => {
    const all = [at(5, 5), add(Plain, 5, 4), at(4, 5), at(0, 0)];
    for (const each of all) addComponent(world, each, Velocity);
    expect(near(world, Velocity, 5, 5, 1)).toEqual(all.slice(0, 3));
  });
});

it.each([
  ['T10,7', [true, true]],
  ['T0,7', [false, true]],
  ['K10*,7', [true, false]],
  ['K10*-1,7', [true, false]],
  ['T10,7+2', [false, true]],
  ['C10,7', [false, false]],
  ['S10', [false, false]],
])('on the grid %s, sees only across the joins that are straight', (grid, expected) => {
  const { world, Smooth, add, inMove } = field('.', { rule: `B3/S23:${grid}` });
  inMove(() => {
    const far = [add(Smooth, world.width - 1, 0), add(Smooth, 0, world.height - 1)];
    expect(far.map((actor) => near(world, Smooth, 0, 0, 1).includes(actor))).toEqual(expected);
  });
});

it('refuses bad arguments', () => {
  const { world, Smooth } = field(EMPTY);
  expect(() => near(Smooth, 1, 1, 1)).toThrow('The world for near cannot be an Object');
  expect(() => near(world, [Smooth], 1, 1, 1)).toThrow('The kind for near cannot be an Array');
  expect(() => near(world, Smooth, NaN, 1, 1)).toThrow('The x for near cannot be NaN');
  expect(() => near(world, Smooth, 1, '1', 1)).toThrow('The y for near cannot be "1"');
  for (const radius of [undefined, -1, NaN, '2'])
    expect(() => near(world, Smooth, 1, 1, radius)).toThrow('The radius for near cannot be');
});
