// The game on the README's first screen has all that the README says of it.
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { transformWithOxc } from 'vite';
import { expect, it } from 'vitest';
import { checkGame, Environment, setOccupied } from '../src/index.ts';
import { checkGameOptions } from '../src/session/game-options.ts';
import { drive } from './support/boards.ts';
import { network } from './support/rooms.ts';

const [, sample] = /^```ts\nimport .*\n([^]*?)^```/m.exec(readFileSync('README.md', 'utf8')) ?? [];
const { code } = await transformWithOxc(sample, 'main.ts');
let sprout, options;
runInThisContext(`(setOccupied, startGame) => {${code}}`)(
  setOccupied,
  (...given) => ([sprout, options] = given),
);

it('is exact, and offers Undo and Share replay', () => {
  checkGame(sprout, { steps: 100 });
  checkGameOptions(sprout, options);
  expect(options.show).toEqual(expect.arrayContaining(['undo', 'share']));
});

it('can be replayed to its end, and rewound move by move', () => {
  const environment = new Environment({ seed: 1, plugins: [sprout] });
  const { driver, runner } = drive(environment);
  const before = Array.from({ length: 10 }, (_, i) => [environment.save(), runner.click(i, 4)][0]);
  expect(environment.result).toMatch(/^(Planter|Weeder) wins!$/);

  const viewer = new Environment({ seed: 2, plugins: [sprout] });
  expect(JSON.parse(environment.saveReplay()).replay.length).toBe(10);
  viewer.load(environment.saveReplay());
  expect(viewer.save()).toBe(environment.save());

  expect(before.map(() => (driver.undo(), environment.save()))).toEqual(before.toReversed());
});

it('seats a second player on another device, who moves in their own turns', () => {
  const { add, pass } = network({ delay: 50 });
  const devices = [add(sprout), add(sprout)];
  pass(1500);
  for (let move = 0; move < 10; move++) {
    const [mover, other] = move % 2 ? devices.toReversed() : devices;
    expect([other.runner.click(move, 0), mover.runner.click(move, 4)]).toEqual([false, true]);
    pass(200);
  }
  const [planter, weeder] = devices.map(({ environment }) => environment);
  expect(weeder.result).toMatch(/wins!$/);
  expect(weeder.save()).toBe(planter.save());
});
