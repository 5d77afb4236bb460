// Which levels have been solved, in how few moves, and what to say at the end of one.
import type { Game } from 'lifefield';
import type { Level, LevelFile } from './level.ts';

export interface Progress {
  /** The fewest moves in which a level has been solved. */
  best(index: number): number | undefined;
  /** The level to go on to, which is the next one, or after the last any that is still unsolved. */
  after(index: number): number | undefined;
  /** Records a win, and returns the words for it. */
  win(index: number, level: Level, moves: number): string;
}

export function addProgress(game: Game, files: readonly LevelFile[]): Progress {
  const fewest = game.addRecord<Record<string, number | undefined>>('fewest moves', {});
  const best = (index: number): number | undefined => fewest[files[index]?.name];
  const after = (index: number): number | undefined =>
    index + 1 < files.length ? index + 1 : [...files.keys()].find((other) => best(other) === undefined);

  function win(index: number, level: Level, moves: number): string {
    const { name } = files[index] ?? files[0];
    fewest[name] = Math.min(moves, fewest[name] ?? moves);
    if (files.length === 1 || after(index) !== undefined) return verdict(moves, level);
    const total = files.reduce((sum, _, each) => sum + (best(each) ?? 0), 0);
    return `${verdict(moves, level)} All ${files.length} gardens are in bloom, in ${total} moves at your best. Thank you, gardener!`;
  }
  return { best, after, win };
}

function verdict(moves: number, { title, par }: Level): string {
  const solved = `You solved ${title} in ${moves} ${moves === 1 ? 'move' : 'moves'}`;
  if (moves === par) return `${solved}, right on par!`;
  return moves < par ? `${solved}, ${par - moves} under par!` : `${solved}. Par is ${par}.`;
}
