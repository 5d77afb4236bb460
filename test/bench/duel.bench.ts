// Duel's hard bot against its easy one: fifty deals, each played once with either color.
import { Environment } from 'lifefield';
import { BUDGET, easyBot, hardBot } from '../../src/games/duel/bots.ts';
import duel from '../../src/games/duel/index.ts';
import { BLUE, RED } from '../../src/games/duel/rules.ts';
import { median, target } from './measure.ts';

const DEALS = 50;
const thoughts = [];

function think(bot, table) {
  const start = performance.now();
  const steps = bot(table);
  for (let positions = 0; ; positions++) {
    const { done, value } = steps.next();
    if (!done) continue;
    if (bot === hardBot) thoughts.push({ positions, ms: performance.now() - start });
    return value;
  }
}

/** The hard bot's points: 1 for a win and a half for a draw. */
function playGame(seed, hardColor) {
  const table = new Environment({ plugins: [duel], seed }).get(duel);
  const { rules } = table;
  while (!rules.isOver()) rules.play(think(rules.turn() === hardColor ? hardBot : easyBot, table));
  const survivors = [RED, BLUE].filter((color) => rules.count(color) > 0);
  return survivors.length === 1 ? Number(survivors[0] === hardColor) : 0.5;
}

let total = 0;
for (const [name, color] of Object.entries({ red: RED, blue: BLUE })) {
  const points = Array.from({ length: DEALS }, (_, index) => playGame(index + 1, color));
  const [won, drawn, lost] = [1, 0.5, 0].map((score) => points.filter((each) => each === score).length);
  console.log(`hard as ${name}: ${won} won, ${drawn} drawn, ${lost} lost`);
  total += won + drawn / 2;
}
const positions = thoughts.map((thought) => thought.positions);
const ms = median(thoughts.map((thought) => thought.ms));
console.log(`a median move of the hard bot: ${median(positions)} positions, ${ms.toFixed(0)} ms`);
target("the hard bot's share of the points, in percent", (100 * total) / (2 * DEALS), { atLeast: 65 });
target('most positions for one move', Math.max(...positions), { atMost: BUDGET });
