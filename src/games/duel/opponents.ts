// Who plays blue: a bot, or a second person at this screen or another.
import type { Game } from 'lifefield';
import { easyBot, hardBot, type Table } from './bots.ts';
import { BLUE, COLOR_NAMES, RED } from './rules.ts';

const OPPONENTS = [
  { name: 'easy', label: 'Easy bot', key: '1' },
  { name: 'hard', label: 'Hard bot', key: '2' },
  { name: 'friend', label: 'A friend', key: '3' },
];

export function addOpponents(
  game: Game,
  table: Table,
): { againstBot: () => boolean; isBotsTurn: () => boolean } {
  const opponent = game.addSetting('opponent', { name: 'easy' });
  const seats = game.setSeats(COLOR_NAMES.slice(RED), { turn: () => table.rules.turn() - RED });
  const againstBot = (): boolean => !seats.apart && opponent.name !== 'friend';
  const isTurn = (): boolean => againstBot() && table.rules.turn() === BLUE;

  for (const { name, label, key } of OPPONENTS) {
    game.addCommand({
      name,
      label,
      keys: [key],
      group: 'Opponent',
      when: 'always',
      aside: true,
      once: true,
      shown: () => !seats.apart,
      pressed: () => opponent.name === name,
      run() {
        opponent.name = name;
        game.environment.reset();
      },
    });
  }

  // If the game later goes on on one device, no bot may take the friend's place.
  game.addSystem('after', function keepTheFriend() {
    if (seats.apart) opponent.name = 'friend';
  });

  game.addBot({
    isTurn,
    delay: 1200,
    *think() {
      const move = yield* opponent.name === 'hard' ? hardBot(table) : easyBot(table);
      return () => table.rules.play(move);
    },
  });

  return { againstBot, isBotsTurn: isTurn };
}
