import type { Plugin } from 'lifefield';
import type { Table } from './bots.ts';
import { addChoosing, promptFor } from './choosing.ts';
import { addCoaching } from './coaching.ts';
import { addLooks } from './looks.ts';
import { addOpponents } from './opponents.ts';
import { previewOf } from './preview.ts';
import { addRules, BLUE, COLOR_NAMES, MOVES_EACH, RED } from './rules.ts';

const duel: Plugin<Table> = {
  name: 'duel',
  board: { width: 18, height: 16, edges: 'dead', density: 0 },
  setup(game) {
    const { world, environment } = game;
    game.takeTurns();
    game.lockBoard();

    const rules = addRules(game);
    const table: Table = { world, rules, scratch: () => environment.scratch().get(duel) };
    const choice = addChoosing(game, rules);
    const { againstBot, isBotsTurn } = addOpponents(game, table);
    const preview = game.derive(() => previewOf(table, choice.move));
    addLooks(game, rules, choice, preview);
    addCoaching(game, { rules, choice, preview, againstBot });

    const tally = (now: number, next: number): string => (rules.isOver() ? `${now}` : `${now} → ${next}`);
    game.addStatus('Red', () => tally(rules.count(RED), preview().red));
    game.addStatus('Blue', () => tally(rules.count(BLUE), preview().blue));
    game.addStatus('Move', () => {
      const generation = rules.isOver() ? world.generation - 1 : world.generation;
      return Math.floor(generation / 2) + 1;
    });
    game.addStatus('Turn', () => {
      if (rules.isOver()) return undefined;
      const color = COLOR_NAMES[rules.turn()];
      if (isBotsTurn()) return `${color}: the bot is thinking…`;
      return `${color}${againstBot() ? ' (you)' : ''}: ${promptFor(choice, rules)}`;
    });
    game.addHelp(
      `Be the last color alive within ${MOVES_EACH} moves. Pick any creature to kill it. Or pick an empty cell, then two of your own to sacrifice, for a birth there.`,
      'A generation follows each move. A creature needs two or three neighbors, and the faded ones are about to die. A red diamond or a blue dot is about to be born, in the color of most of its three parents.',
      'Against a bot, you are red. Yellow marks the last move, and "40 → 45" gives the count now and after the move.',
      'By keyboard: Enter shows a cursor and picks, Space confirms, and Escape unmarks.',
    );
    return table;
  },
};

export default duel;
