import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Player } from '../../src/embed/player.ts';
import { readTag } from '../../src/embed/read-tag.ts';
import { evolve, parsePattern } from '../../src/index.ts';

const R_PENTOMINO = 'b2o$2o$bo!';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function playing(script, speed) {
  const wanted = readTag({
    parameters: new URLSearchParams({ speed }),
    text: `${R_PENTOMINO} [[ ${script} ]]`,
  });
  const { simulation } = wanted;
  const player = new Player(simulation, wanted, { restarted() {}, failed: (error) => expect.fail(error) });
  player.play();
  /** Runs frames of a tenth of a second, and gives the generation after each. */
  const run = (frames) =>
    Array.from({ length: frames }, () => {
      vi.advanceTimersByTime(100);
      player.frame(() => true);
      return simulation.world.generation;
    });
  return { player, simulation, run };
}

it.each(['10', '60', '1000', 'max'])(
  'STOP pauses at its very generation at speed %s, and Play goes on',
  (speed) => {
    const { player, simulation, run } = playing('STOP 17', speed);
    expect(run(20).at(-1)).toBe(17);
    expect(player.running).toBe(false);
    expect(simulation.world.population).toBe(evolve(parsePattern(R_PENTOMINO), 17).population);
    player.play();
    player.step();
    expect(run(1)).toEqual([18]);
  },
);

it('Play goes on past STOP', () => {
  const { player, run } = playing('STOP 2', '10');
  expect(run(3)).toEqual([1, 2, 2]);
  player.play();
  expect(run(2)).toEqual([3, 4]);
});

it('LOOP begins again at its generation, whether played or stepped', () => {
  const { player, simulation, run } = playing('LOOP 3', '10');
  expect(run(5)).toEqual([1, 2, 0, 1, 2]);
  player.step();
  expect(simulation.world).toMatchObject({ generation: 0, population: 5 });
  expect(playing('LOOP 250', '1000').run(4)).toEqual([100, 200, 0, 100]);
});

it('where STOP and LOOP meet, it waits, and Play begins again', () => {
  const { player, run } = playing('STOP 2 LOOP 2', '10');
  expect(run(4)).toEqual([1, 2, 2, 2]);
  player.play();
  expect(run(4)).toEqual([0, 1, 2, 2]);
});

it('a board that grows too large for the page pauses, and says where it can go on', () => {
  const wanted = readTag({ parameters: new URLSearchParams('rule=B2/S/C3&speed=60'), text: '2o$2o!' });
  const failed = vi.fn();
  const player = new Player(wanted.simulation, { ...wanted, mostCells: 10_000 }, { failed });
  player.play();
  for (let i = 0; i < 30; i++) {
    vi.advanceTimersByTime(100);
    player.frame(() => true);
  }
  expect(failed.mock.calls).toEqual([
    [expect.objectContaining({ message: expect.stringContaining('full playfield') })],
  ]);
  expect(player.running).toBe(false);
});
