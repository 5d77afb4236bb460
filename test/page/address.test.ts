import { expect, it } from 'vitest';
import { readAddress } from '../../src/workbench/address.ts';

const read = (search) => readAddress({ search, hash: '' });

it('reads every parameter', () => {
  expect(
    read('?size=40x30&edges=wrap&rule=B36/S23&seed=7&density=0.2&speed=10&paused&game=duel&pattern=glider'),
  ).toEqual({
    board: { width: 40, height: 30, edges: 'wrap', rule: 'B36/S23', seed: 7, density: 0.2 },
    speed: 10,
    paused: true,
    game: 'duel',
    pattern: 'glider',
    problems: [],
  });
  expect(read('?size=12&paused=0&speed=max')).toMatchObject({
    board: { width: 12, height: 12 },
    paused: false,
    speed: Infinity,
  });
});

it.each([
  ...['0', '-1', '2.5', 'NaN', '100000', '3x4x5', 'big'].map((value) => ['size', value]),
  ['edges', 'mirror'],
  ['rule', 'B3/S29'],
  ['density', '2'],
  ['density', 'much'],
  ['seed', '-4'],
  ['speed', '0'],
  ['paused', 'maybe'],
])('leaves out %s=%s, and says why', (name, value) => {
  const { board, speed, paused, problems } = read(`?${name}=${value}`);
  expect([board, speed, paused]).toEqual([{}, undefined, undefined]);
  expect(problems).toEqual([expect.stringContaining(value)]);
});

it('keeps the good values beside a bad one', () => {
  expect(read('?size=30&density=&edges=wrap').board).toEqual({ width: 30, height: 30, edges: 'wrap' });
});
