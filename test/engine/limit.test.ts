import { expect, it, vi } from 'vitest';
import { Environment } from '../../src/index.ts';
import { cellsOf, drive } from '../support/boards.ts';

// The real limit is slow to reach.
vi.mock('../../src/life/limits.ts', async (original) => ({
  ...(await original()),
  MAX_BOARD_CELLS: 128 * 128,
}));

it('an unbounded board that reaches the entity limit pauses on a whole generation, says so, and can be saved', () => {
  const options = { width: 4, height: 4, edges: 'none', rule: 'B1/S012345678', density: 1 };
  const { driver, pass, notices } = drive(new Environment(options));
  const { environment } = driver;
  pass(30_000, 200);
  expect(driver.running).toBe(false);
  expect(notices.map(({ text }) => text)).toEqual(['The board has reached its limit of 16,384 cells.']);

  const roomy = new Environment({ ...options, width: 128, height: 128, edges: 'dead', density: 0 });
  for (let i = 0; i < 16; i++) roomy.setCell(62 + (i % 4), 62 + (i >> 2), true);
  while (roomy.generation < environment.generation) roomy.act();
  expect(cellsOf(environment)).toEqual(cellsOf(roomy).map(([x, y]) => [x - 62, y - 62]));

  const loaded = new Environment(1);
  loaded.load(environment.save());
  expect(cellsOf(loaded)).toEqual(cellsOf(environment));
  expect(driver.stepBack()).toBe(true);
});
