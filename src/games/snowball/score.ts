import type { Game } from 'lifefield';

export interface Score {
  readonly best: { score: number };
  add(points: number): void;
  /** Ends the game with some words, and then the score. */
  end(words: string): void;
}

/** Best keeps up with the score, so that a run counts however it ends. It changes only words, and never the play. */
export function addScore(game: Game, tally: { score: number }): Score {
  // `matched` tells a run that has only equaled the best score from the run that set it.
  const best = game.addRecord('best', { score: 0, matched: true });
  function add(points: number): void {
    tally.score += points;
    if (tally.score > best.score) Object.assign(best, { score: tally.score, matched: false });
    else if (tally.score === best.score && points > 0) best.matched = true;
  }
  function end(words: string): void {
    add(0);
    const isBest = tally.score === best.score && !best.matched;
    game.end(`${words} You scored ${tally.score}${isBest ? ', your best yet' : ''}.`);
  }
  return { best, add, end };
}
