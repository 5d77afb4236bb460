// What the panel says during a player's first game.
import type { Game } from 'lifefield';
import type { Choice } from './choosing.ts';
import type { Preview } from './preview.ts';
import { NOBODY, RED, type Rules } from './rules.ts';

interface Needs {
  readonly rules: Rules;
  readonly choice: Choice;
  readonly preview: () => Preview;
  readonly againstBot: () => boolean;
}

export function addCoaching(game: Game, { rules, choice, preview, againstBot }: Needs): void {
  const { world } = game;
  const played = game.addRecord('played', { games: 0 });
  game.addSystem('judge', () => (played.games += Number(rules.isOver())));

  function advice(): string {
    const [now, next] = [rules.count(RED), preview().red];
    if (choice.move.length > 0 && choice.move.length < 3 && rules.ownerAt(choice.move[0]) === NOBODY)
      return 'A birth costs two of your own creatures. Pick them, or unmark to choose again.';
    if (choice.move.length > 0)
      return `"${now} → ${next}" means that red has ${now} creatures now, and will have ${next} after this move. Confirm, or try another cell.`;
    if (world.generation === 0)
      return `${againstBot() ? 'You are red' : 'Red starts'}, and the last color alive wins. Pick any creature to kill it, or an empty cell for a birth.`;
    if (world.generation % 4 === 1 || world.generation % 4 === 2)
      return 'Yellow marks the last move. After each move a generation passes, so the board changes everywhere.';
    return 'Faded creatures are about to die. A red diamond or a blue dot is about to be born.';
  }

  game.addNote(() => (played.games === 0 && !rules.isOver() ? { text: advice() } : undefined));
}
