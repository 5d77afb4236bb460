// Random macrocell files: a few lines of text that stand for millions of cells or far more.
import { below, deckOf, oneOf } from './random.ts';

/** Squares of 8 × 8 cells that keep to themselves: a block, a blinker and a beehive. */
const QUIET = ['$$..**$..**$', '$$$..***$', '$$...**$..*..*$...**$'];

function soup() {
  const row = () => `${Array.from({ length: 7 }, () => oneOf('..*')).join('')}*$`;
  return Array.from({ length: 8 }, row).join('');
}

/** Each level has three squares. Each is made of the three below it in any order, and a fourth that may be empty. */
function macrocell(leaves, topLevel) {
  const lines = [...leaves];
  for (let level = 4; level <= topLevel; level++) {
    const lower = [2, 1, 0].map((back) => lines.length - back);
    for (let i = 0; i < (level === topLevel ? 1 : 3); i++) {
      const quarter = deckOf([...lower, oneOf([0, ...lower])]);
      lines.push([level, quarter(), quarter(), quarter(), quarter()].join(' '));
    }
  }
  return `[M2]\n#R B3/S23\n${lines.join('\n')}\n`;
}

/** It repeats every two generations, so HashLife takes it anywhere at once. */
export const settledGiant = () => macrocell(QUIET, 16 + below(10));

/** It boils for thousands of generations, so a long jump takes longer than anyone would wait. */
export const boilingGiant = () => macrocell([soup(), soup(), soup()], 15 + below(3));
