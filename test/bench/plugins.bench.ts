// What a plugin adds to a generation: an automaton of its own, or a system that visits every cell.
import { query } from 'bitecs';
import { Environment, setOccupied } from '../../src/index.ts';
import { median, target, time } from './measure.ts';

const count = (around, state) => around.filter((each) => each === state).length;
const ruled = (states, next) => (game) => game.setRule({ states, next });

const life = (state, around) => Number(count(around, 1) === 3 || (state === 1 && count(around, 1) === 2));
const brain = (state, around) => (state === 0 ? Number(count(around, 1) === 2) : (state + 1) % 3);
const sparks = (state, around) =>
  (state === 0 ? [2] : state === 1 ? [3, 4, 5] : []).includes(count(around, 1))
    ? 1
    : state && (state + 1) % 6;
const heat = (state, around) => (Math.floor(around.reduce((a, b) => a + b, state) / 9) + 37) % 200;
const fire = (state, around) =>
  state === 1 ? (around.includes(2) || Math.random() < 1e-3 ? 2 : 1) : Number(!state && Math.random() < 0.05);

/** The milliseconds that the system below took in its latest run. */
let ownLoop = 0;

/** The first game of docs/plugins.md. */
function aging(game) {
  const Age = game.addCellComponent('age', Uint16Array);
  function age(world) {
    const { Occupied } = world.components;
    for (const cell of query(world, [Occupied])) {
      if (Age[cell] >= 10) setOccupied(world, cell, false);
      Age[cell] = Occupied[cell] ? Age[cell] + 1 : 0;
    }
  }
  game.addSystem('after', (world) => (ownLoop = time(() => age(world))));
}

/** The median time of a plugin's generation over Life's, in the first twenty after a deal. The two take turns. */
function overLife(side, setup, deals) {
  const boards = [[], [{ name: 'game', setup }]].map(
    (plugins) => new Environment({ width: side, height: side, seed: 1, plugins }),
  );
  const rounds = Array.from({ length: deals + 1 }, () => {
    for (const board of boards) board.deal();
    return Array.from({ length: 20 }, () => [...boards.map((board) => time(() => board.act())), ownLoop]);
  });
  const [plain, game, loop] = [0, 1, 2].map((i) =>
    median(
      rounds
        .slice(1)
        .flat()
        .map((round) => round[i]),
    ),
  );
  return { ratio: game / plain, loop: loop / plain };
}

for (const [side, deals] of [
  [256, 10],
  [1024, 1],
]) {
  const on = (name) => `${name}, ${side} × ${side}, over Life`;
  const { ratio, loop } = overLife(side, aging, deals);
  target(on("the guide's first plugin"), ratio, { atMost: 2.5 });
  console.log(`      of which its own loop: ${loop.toFixed(2)}`);
  target(on('Life by setRule'), overLife(side, ruled(2, life), deals).ratio, { atMost: 3 });
  target(on("Brian's Brain by setRule"), overLife(side, ruled(3, brain), deals).ratio, { atMost: 3 });
}

function report(name, side, setup) {
  console.log(`      ${name}, ${side} × ${side}: ${overLife(side, setup, 2560 / side).ratio.toFixed(1)}`);
}

report('Life by setRule', 20, ruled(2, life));
report("the guide's first plugin", 20, aging);
report('a Generations rule of 6 states', 256, ruled(6, sparks));
report('heat of 200 states', 256, ruled(200, heat));
report('a forest fire, by chance', 256, ruled(3, fire));
