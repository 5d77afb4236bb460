import { describe, expect, it } from 'vitest';
import { creaturesNear, MIDDLE, SIDE } from '../../src/games/snowball/field.ts';
import snowball from '../../src/games/snowball/index.ts';
import { turned, WAVES } from '../../src/games/snowball/waves.ts';
import { Environment, stamp } from '../../src/index.ts';

const newGame = (seed) => new Environment({ seed, plugins: [snowball] });

function play(environment, player, seconds) {
  for (let i = 0; i < seconds * 60 && environment.result === null; i++) {
    if (i % 10 === 0) player(environment);
    environment.tick();
  }
  return environment.get(snowball);
}

/** Stays at home, and throws at the creature that is nearest to the cabin, once it is in range. */
function simpleBot(environment) {
  const { x, y } = environment.world.components.Position;
  const away = (cell) => Math.hypot(x[cell] - MIDDLE, y[cell] - MIDDLE);
  const [nearest] = creaturesNear(environment.world, MIDDLE, MIDDLE + 2, 11).sort(
    (a, b) => away(a) - away(b),
  );
  environment.point(x[nearest ?? 0], y[nearest ?? 0], nearest !== undefined);
}

describe.each([1, 2, 3])('with the seed %i', (seed) => {
  it('standing still loses in the first wave, within a minute', () => {
    const environment = newGame(seed);
    play(environment, () => {}, 60);
    expect(environment.result).toBe('The cabin fell in wave 1. You scored 0.');
  });

  it('a simple bot clears the first wave, but not the last', () => {
    const environment = newGame(seed);
    const { siege, best } = play(environment, simpleBot, 240);
    expect(siege.wave).toBeGreaterThan(0);
    expect(environment.result).toMatch(/^The cabin fell.*your best yet/);
    expect(best.score).toBe(siege.score);
  });
});

it('every attacker fits on the field, and reaches the cabin from each side', () => {
  for (const attacker of new Set(WAVES.flatMap(({ attackers }) => attackers))) {
    for (const side of [0, 1, 2, 3]) {
      const environment = new Environment({ width: SIDE, height: SIDE, density: 0 });
      const { pattern, x, y } = turned(attacker, side);
      stamp(environment.world, pattern, MIDDLE + x, MIDDLE + y);
      expect(environment.population).toBe(pattern.population);
      while (
        creaturesNear(environment.world, MIDDLE, MIDDLE, 2.9).length === 0 &&
        environment.generation < 200
      )
        environment.act();
      expect(environment.generation).toBeLessThan(200);
    }
  }
});

it('a snowball knocks out what is where it lands, no farther than the range, and the rest lives on', () => {
  const environment = newGame(1);
  const block = (x, y) => [0, 1, 2, 3].forEach((i) => environment.setCell(x + (i % 2), y + (i >> 1), true));
  for (const x of [49, 53, 60]) block(x, 49);
  environment.point(60, 49.5, true);
  environment.point(60, 49.5, false);
  const { siege } = play(environment, () => {}, 1);
  expect([49, 53, 60].map((x) => environment.cellAt(x, 49).occupied)).toEqual([true, false, true]);
  expect(siege.score).toBe(40);
});

it('calming the last wave wins, and the best score outlasts the next game', () => {
  const environment = newGame(1);
  const clearField = ({ world }) => {
    const { x, y } = world.components.Position;
    for (const cell of creaturesNear(world, MIDDLE, MIDDLE, SIDE))
      environment.setCell(x[cell], y[cell], false);
  };
  play(environment, clearField, 240);
  expect(environment.result).toBe(
    'The cabin stands, and the night is quiet! You scored 4500, your best yet.',
  );
  environment.reset();
  expect(environment.get(snowball)).toMatchObject({ siege: { score: 0, hearts: 3 }, best: { score: 4500 } });
});
