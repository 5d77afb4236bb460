import { checkGame, entityAt, Environment } from 'lifefield';
import { describe, expect, it } from 'vitest';
import { FRONT, GOALS, HEIGHT, SECONDS, WIDTH } from '../../src/games/volley/field.ts';
import volley from '../../src/games/volley/index.ts';
import { network } from '../support/rooms.ts';
import { giveAll, playMatch, STYLES, volleyPlayer } from '../support/volley-player.ts';

/** A match in which both players have a full bar, and stand in the given rows. */
function match(...rows) {
  const environment = new Environment({ plugins: [volley], seed: 1 });
  const { players, Launcher, Team } = environment.get(volley);
  for (const [seat, player] of players.entries()) [player.charge, Launcher.y[player.actor]] = [8, rows[seat]];
  const ticks = (count) => Array.from({ length: count }, () => environment.tick());
  function tap(name) {
    for (const down of [true, false]) environment.hold(name, down);
    ticks(1);
  }
  const teams = () =>
    Array.from({ length: HEIGHT }, (_, y) =>
      Array.from({ length: WIDTH }, (_, x) =>
        environment.cellAt(x, y).occupied ? 'wRB'[Team[entityAt(environment.world, x, y)]] : '.',
      ),
    );
  const [red, blue] = players;
  return { environment, red, blue, ticks, tap, teams, goals: () => [red.goals, blue.goals] };
}

describe('a launch', () => {
  it('sends a spaceship for half the bar, which scores once and is gone', () => {
    const { environment, red, ticks, tap, goals } = match(14, 3);
    tap('red-launch');
    expect([environment.population, red.charge]).toEqual([9, 4]);
    ticks(180);
    expect([goals(), environment.population]).toEqual([[1, 0], 0]);
  });

  it.each([-1, 1])(
    'on the run (%i) sends a glider, which crosses the top or the bottom and scores',
    (way) => {
      const { environment, ticks, tap, goals } = match(14, 14);
      environment.steer('blue-run', 0, way);
      tap('blue-launch');
      expect(environment.population).toBe(5);
      ticks(300);
      expect(goals()).toEqual([0, 1]);
    },
  );

  it('needs the charge, and waits for the last ship to get clear', () => {
    const { environment, red, ticks, goals } = match(14, 3);
    environment.hold('red-launch', true);
    ticks(30);
    expect(red.charge).toBeGreaterThan(4);
    ticks(70);
    expect([red.charge < 4, red.loadedAt, goals()]).toEqual([true, 32, [0, 0]]);
  });

  it('dazes a player whom it hits, who cannot build for a second', () => {
    const { environment, blue, ticks, tap } = match(14, 14);
    tap('red-launch');
    while (blue.dazedUntil === 0) ticks(1);
    tap('blue-block');
    expect([blue.charge, blue.dazedUntil - environment.world.tick]).toEqual([8, 59]);
  });
});

describe('a block', () => {
  it.each([-3, -2, -1, 0, 1, 2, 3])(
    'stops a spaceship from %i rows off, and the wreck clears away',
    (off) => {
      const { environment, ticks, tap, goals } = match(14, 14 + off);
      tap('red-launch');
      ticks(60);
      tap('blue-block');
      ticks(600);
      expect([goals(), environment.population]).toEqual([[0, 0], 0]);
    },
  );

  it('costs an eighth of the bar, and lasts 90 generations', () => {
    const { environment, blue, ticks, tap } = match(14, 14);
    tap('blue-block');
    expect(blue.charge).toBe(7);
    while (environment.population === 4) ticks(1);
    expect([environment.generation, environment.population]).toEqual([90, 0]);
  });
});

it('a player keeps to their own end', () => {
  const { environment, red, ticks } = match(14, 14);
  environment.steer('red-run', 1, 0);
  ticks(100);
  expect(red.depth).toBe(FRONT);
});

it('ends at ten goals, or with a lead when time is up, and a tie goes to the next goal', () => {
  const race = match(14, 3);
  race.red.goals = GOALS - 1;
  race.tap('red-launch');
  race.ticks(180);
  expect(race.environment.result).toBe('Red wins 10–0!');

  const tie = match(14, 3);
  tie.ticks(60 * SECONDS + 60);
  expect(tie.environment.result).toBeNull();
  tie.tap('blue-launch');
  tie.ticks(180);
  expect(tie.environment.result).toBe('Blue wins 1–0!');
});

it('is fair: with the seats swapped, the same players play the mirror image of the match', () => {
  const [first, second] = [0, 1].map((seat) => {
    const { environment, teams, goals } = match(14, 14);
    const hands = [
      volleyPlayer(environment, seat, STYLES.expert, 1),
      volleyPlayer(environment, 1 - seat, STYLES.masher, 2),
    ];
    const pictures = Array.from({ length: 1500 }, (_, tick) => {
      for (const hand of hands) giveAll(environment, hand());
      environment.tick();
      return tick % 100 === 0 ? teams() : [];
    });
    return { rows: pictures.flat(), goals: goals() };
  });
  const mirrored = second.rows.map((row) =>
    row.toReversed().map((mark) => ({ R: 'B', B: 'R' })[mark] ?? mark),
  );
  expect([mirrored, second.goals.toReversed()]).toEqual([first.rows, first.goals]);
  expect(first.rows.flat()).toContain('w');
});

it.each(['masher', 'novice'])('an expert beats a %s, in about a minute', { timeout: 60_000 }, (style) => {
  const matches = [1, 2, 3].map((seed) => playMatch([STYLES.expert, STYLES[style]], seed));
  expect(matches.filter(({ result }) => result?.startsWith('Red')).length).toBeGreaterThanOrEqual(2);
  for (const { world } of matches) expect(world.tick).toBeLessThan(90 * 60);
});

it('is exact', () => checkGame(volley));

it('is the same on two devices, whichever seat’s keys each player uses', () => {
  const { add, pass } = network({ delay: 120, jitter: 40 });
  const [red, blue] = [add(volley), add(volley)];
  // Node has no audio.
  for (const { runner } of [red, blue]) runner.simulation.effects.audience = false;
  pass(1500);
  red.runner.resume();
  blue.runner.give({ kind: 'key', name: 'red-launch', down: true });
  pass(8000);
  red.runner.pause();
  pass(2000);
  expect(red.players.map(({ goals }) => goals > 0)).toEqual([false, true]);
  expect([blue.environment.save(), blue.self.drifted]).toEqual([red.environment.save(), false]);
});
