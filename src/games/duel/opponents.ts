// Who plays blue: a bot, or a second person at the same screen.
import type { Game } from 'lifefield';
import { easyBot, hardBot, type Table } from './bots.ts';
import { BLUE } from './rules.ts';

const OPPONENTS = [
  { name: 'easy', label: 'Easy bot', key: '1' },
  { name: 'hard', label: 'Hard bot', key: '2' },
  { name: 'friend', label: 'A friend', key: '3' },
];

/** Returns a function that says whether a bot is to move. */
export function addOpponents(game: Game, table: Table): () => boolean {
  const opponent = game.addSetting('opponent', { name: 'easy' });
  const isTurn = (): boolean => opponent.name !== 'friend' && table.rules.turn() === BLUE;

  for (const { name, label, key } of OPPONENTS) {
    game.addCommand({
      name,
      label,
      keys: [key],
      group: 'Start over against',
      when: 'always',
      pressed: () => opponent.name === name,
      run() {
        opponent.name = name;
        game.environment.reset();
      },
    });
  }

  game.addBot({
    isTurn,
    *think() {
      const move = yield* opponent.name === 'hard' ? hardBot(table) : easyBot(table);
      return () => table.rules.play(move);
    },
  });

  return isTurn;
}
