import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment } from '../../src/index.ts';
import { Player } from '../../src/page/replay/player.ts';
import { replayOf } from '../../src/replay/replay.ts';
import { drive } from '../support/boards.ts';
import { open, tickTimes, walker } from '../support/replays.ts';

/** Shows the replay of one environment in another. */
function watch(played, plugin) {
  const environment = new Environment({ plugins: [plugin], seed: 5 });
  const driven = drive(environment, { paused: true });
  const { runner } = driven;
  const { simulation } = runner;
  const page = { runner, simulation, setAside() {}, messages: { attempt: (action) => action() } };
  const own = environment.save();
  const player = new Player(page, replayOf(simulationOf(played).snapshot()));
  return { ...driven, environment, own, player, effects: simulation.effects };
}

it('goes both ways through a level of another size, and gives the game back', () => {
  const { environment: played } = open();
  const saves = [played.save()];
  for (let i = 0; i < 6; i++) {
    played.hold('jump', i % 2 === 0);
    played.hold('exit', i === 3);
    played.tick();
    saves.push(played.save());
  }
  const { player, environment, own } = watch(played, walker);
  for (const step of [6, 1, 5, 3, 4, 0, 6]) {
    player.seek(step);
    expect(environment.save()).toBe(saves[step]);
  }
  player.close();
  expect([environment.save(), environment.get(walker).best.jumps]).toEqual([own, 0]);
});

it('plays effects at normal speed, and at no other, nor in a seek that Take over has to finish', () => {
  const { environment: played } = open();
  for (let i = 0; i < 60; i++) {
    played.hold('jump', i % 2 === 0);
    played.tick();
  }
  const { player, runner, pass, effects } = watch(played, walker);
  player.speed = 2;
  player.play();
  pass(100);
  expect([player.at > 5, effects.waiting]).toEqual([true, []]);
  player.speed = 1;
  pass(100);
  expect(effects.waiting.splice(0).length).toBeGreaterThan(1);
  runner.budget = () => () => false;
  player.seek(60);
  expect([player.isSeeking, player.closeWithState(true).tick, effects.waiting]).toEqual([true, 60, []]);
});

it('has the music of the moment that is shown, and then that of the game which it gives back', () => {
  const band = {
    name: 'band',
    setup(game) {
      const tune = game.addSound('tune.ogg', { loop: true });
      game.addSystem('reset', () => tune());
      game.addSystem('tick', (world) => world.tick === 5 && tune.stop());
    },
  };
  const { player, effects } = watch(tickTimes(new Environment({ plugins: [band] }), 9), band);
  const heard = [9, 2, 7].map((step) => (player.seek(step), effects.loops.get('tune.ogg')));
  player.close();
  expect([...heard, effects.loops.get('tune.ogg')]).toEqual([false, true, false, true]);
});

it("spreads a bot's thinking over frames, as play does", () => {
  let think = () => {};
  const slow = {
    name: 'slow',
    setup(game) {
      const state = game.addResource('state', { moves: 0 });
      game.takeTurns();
      game.addBot({
        isTurn: () => state.moves < 2,
        *think() {
          for (let i = 0; i < 100; i++) yield think();
          return () => state.moves++;
        },
      });
    },
  };
  const played = new Environment({ plugins: [slow] });
  while (played.playBot());
  const { player, pass, spend, environment } = watch(played, slow);
  let thoughts = 0;
  think = () => void (thoughts++, spend(1));
  player.seek(1);
  expect(thoughts).toBeLessThan(20);
  player.play();
  for (let frame = 0; frame < 200; frame++) {
    const before = thoughts;
    pass(10);
    expect(thoughts - before).toBeLessThan(20);
  }
  expect([thoughts, environment.save()]).toEqual([200, played.save()]);
});
