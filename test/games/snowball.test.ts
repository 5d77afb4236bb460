import { beforeEach, describe, expect, it, vi } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { allCreatures, creaturesNear, MIDDLE, SIDE } from '../../src/games/snowball/field.ts';
import snowball from '../../src/games/snowball/index.ts';
import { turned, WAVES } from '../../src/games/snowball/waves.ts';
import { Environment, parsePattern, stamp } from '../../src/index.ts';

const banners = vi.hoisted(() => []);
vi.mock('../../src/kit/flourishes.ts', () => ({
  addFlourishes: () => ({ text() {}, burst() {}, shake() {}, banner: (words) => banners.push(words) }),
}));
beforeEach(() => void banners.splice(0));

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

const eightWays = ({ x, y }) => [x, y].map((way) => Math.round(way / (Math.hypot(x, y) || 1) / 0.77));

/** Each plays with one device's controls, given the way to run and where the attacker is, if it is in range. */
const HANDS = {
  keys(environment, way, attacker) {
    environment.steer('run', ...eightWays(way).map(Math.sign));
    environment.hold('throw', attacker !== undefined);
  },
  'a pad'(environment, way, attacker) {
    environment.steer('run', way.x, way.y);
    environment.hold('throw', attacker !== undefined);
  },
  'two thumbs'(environment, way, attacker) {
    environment.steer('run', way.x, way.y);
    environment.steer('aim', ...(attacker ? eightWays(attacker).map(Math.sign) : [0, 0]));
  },
};

/** Runs after the attacker that is nearest to the cabin, and circles it to gather snow. */
const hunter = (hands) => (environment) => {
  const { player, isAttacker } = environment.get(snowball);
  const { x, y } = environment.world.components.Position;
  const me = player.place();
  const cost = (cell) =>
    Math.hypot(x[cell] - MIDDLE, y[cell] - MIDDLE) + Math.hypot(x[cell] - me.x, y[cell] - me.y) / 2;
  const [prey] = allCreatures(environment.world)
    .filter(isAttacker)
    .sort((a, b) => cost(a) - cost(b));
  const to = prey ? { x: x[prey] - me.x, y: y[prey] - me.y } : { x: MIDDLE - me.x, y: MIDDLE - me.y };
  const distance = Math.hypot(to.x, to.y);
  const atCabin = Math.hypot(me.x + to.x / distance - MIDDLE, me.y + to.y / distance - MIDDLE) < 3;
  hands(
    environment,
    distance > 5 && !atCabin ? to : { x: -to.y, y: to.x },
    prey && distance < 7.5 ? to : undefined,
  );
};

it.each(Object.keys(HANDS))('can be won by %s alone', (name) => {
  const environment = newGame(2);
  play(environment, hunter(HANDS[name]), 240);
  expect(environment.result).toMatch(/^The cabin stands/);
});

it('is lost by one who stays at home and holds Throw', () => {
  const environment = newGame(2);
  play(environment, () => environment.hold('throw', true), 240);
  expect(environment.result).toMatch(/^The cabin fell in wave [12]/);
});

function clearField(environment) {
  const { x, y } = environment.world.components.Position;
  for (const cell of allCreatures(environment.world)) environment.setCell(x[cell], y[cell], false);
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
  play(environment, clearField, 240);
  expect(environment.result).toBe(
    'The cabin stands, and the night is quiet! You scored 4500, your best yet.',
  );
  environment.reset();
  expect(environment.get(snowball)).toMatchObject({ siege: { score: 0, hearts: 3 }, best: { score: 4500 } });
});

describe('a throw with no pointer', () => {
  /** The runner is at (45, 49). There is a block just left of it, a glider to its right, and a farther one below. */
  function survivors(press) {
    const environment = newGame(1);
    stamp(environment.world, parsePattern('2o$2o!'), 41, 50);
    play(environment, () => {}, 1.1);
    for (const [x, y] of [
      [49, 49],
      [44, 54],
    ])
      stamp(environment.world, parsePattern('bo$2bo$3o!'), x, y);
    press(environment);
    play(environment, () => {}, 0.3);
    return [
      [41, 50],
      [50, 50],
      [45, 55],
    ].map(([x, y]) => creaturesNear(environment.world, x, y, 3).length > 2);
  }

  it('by Throw goes to the nearest attacker, and not to rubble', () =>
    expect(survivors((environment) => environment.hold('throw', true))).toEqual([true, false, true]));

  it('by the second stick goes to the attacker that is roughly that way', () =>
    expect(survivors((environment) => environment.steer('aim', 0.3, 1))).toEqual([true, true, false]));

  it('goes ahead when no attacker is in range', () => {
    const environment = newGame(1);
    stamp(environment.world, parsePattern('2o$2o!'), 36, 49);
    play(environment, () => {}, 1.1);
    environment.steer('run', -1, 0);
    environment.tick();
    environment.steer('run', 0, 0);
    environment.hold('throw', true);
    expect(play(environment, () => {}, 0.3).siege.score).toBe(40);
  });
});

it('the cabin and the edge of the field stop the runner', () => {
  const environment = newGame(1);
  const runFor = (seconds, y) =>
    play(environment, () => environment.steer('run', 0, y), seconds).player.place().y;
  expect([runFor(1, -1), runFor(4, 1)]).toEqual([expect.closeTo(47), expect.closeTo(SIDE - 1)]);
});

it('announces each wave and each gun', () => {
  play(newGame(1), clearField, 240);
  const gun = 'A gun! Go and hunt it down';
  expect(banners.join(' | ')).toBe(
    `Wave 1: Gliders | Wave 2: Spaceships | Wave 3: The gun | ${gun} | Wave 4: Puffers | Wave 5: All of them | ${gun} | ${gun}`,
  );
});

it('says so when a wave that drags on speeds up', () => {
  const environment = newGame(1);
  Object.assign(environment.get(snowball).siege, { launched: 5 });
  // This glider crosses the field far from the cabin.
  stamp(environment.world, parsePattern('bo$2bo$3o!'), 30, 0);
  const after = (seconds) => (
    play(environment, () => {}, seconds),
    [banners.at(-1), simulationOf(environment).speed]
  );
  expect(after(11.9)).toEqual(['Wave 1: Gliders', 7]);
  expect(after(0.4)).toEqual(['The wave speeds up!', 8]);
});

it('the cabin looks worse after each hit, and the view goes to it as it falls', () => {
  const environment = newGame(1);
  const { registry, world } = simulationOf(environment);
  const [, lookOf] = [...registry.actorLooks].find(([kind]) => world.declared.get(kind).name === 'cabin');
  const frames = new Set();
  const look = () => frames.add([lookOf(1)].flat()[0].frames[0]);
  play(environment, look, 60);
  expect([...look()]).toEqual([0, 1, 2, 3]);
  expect(registry.follow.target()).toEqual({ x: MIDDLE, y: MIDDLE });
  expect(banners.slice(1)).toEqual(['The cabin is hit!', 'The cabin is hit!']);
});

it('one arrow points to each attacker that is out of view, and none to rubble', () => {
  const environment = newGame(1);
  environment.get(snowball).siege.launched = 5;
  stamp(environment.world, parsePattern('2o$2o!'), 5, 45);
  play(environment, () => {}, 0.5);
  for (let i = 0; i < 6; i++) environment.act();
  for (const [x, y] of [
    [80, 44],
    [44, 5],
    [45, 52],
  ])
    stamp(environment.world, parsePattern('bo$2bo$3o!'), x, y);
  const { registry } = simulationOf(environment);
  const angles = [];
  const draw = ({ angle }) => angle !== undefined && angles.push(Math.round(angle / 10) * 10);
  for (const drawing of registry.drawings)
    drawing(draw, { left: 30, right: 60, top: 35, bottom: 55, cellSize: 20 });
  expect(angles.sort((a, b) => a - b)).toEqual([-90, 0]);
});

describe('Best', () => {
  /** Clears the first wave, for 300 points. */
  const score300 = (environment) => play(environment, clearField, 17);
  const lose = (environment) => (play(environment, () => {}, 60), environment.result);

  it('counts a run that is ended early, and a run that only equals it is not the best yet', () => {
    const environment = newGame(1);
    score300(environment);
    environment.reset();
    expect(environment.get(snowball).best.score).toBe(300);
    score300(environment);
    expect(lose(environment)).toMatch(/You scored 300\.$/);
  });

  it('is still your best yet after a reload, which deals and then loads', () => {
    const environment = newGame(1);
    score300(environment);
    const save = environment.save();
    environment.reset();
    environment.load(save);
    expect(lose(environment)).toMatch(/You scored 300, your best yet\.$/);
  });

  it('changes nothing in the play', () => {
    const saves = [0, 300, 9000].map((score) => {
      const environment = newGame(1);
      environment.get(snowball).best.score = score;
      score300(environment);
      return environment.save();
    });
    expect(new Set(saves).size).toBe(1);
  });
});
