import type { Plugin } from 'lifefield';
import { addEffects } from './effects.ts';
import { SIDE } from './field.ts';
import { addMap } from './map.ts';
import { addPlayer, type Player } from './player.ts';
import { addScenery } from './scenery.ts';
import { addSiege, HEARTS, type Siege } from './siege.ts';
import { WAVES } from './waves.ts';

const snowball: Plugin<{ siege: Siege; player: Player; best: { score: number } }> = {
  name: 'snowball',
  board: { width: SIDE, height: SIDE, edges: 'dead', density: 0 },
  setup(game) {
    const best = game.addRecord('best', { score: 0 });
    const effects = addEffects(game);
    const siege = addSiege(game, effects, (words) => {
      const { score } = siege;
      game.end(`${words} You scored ${score}${score > best.score ? ', your best yet' : ''}.`);
      best.score = Math.max(best.score, score);
    });
    addScenery(game, siege);
    const player = addPlayer(game, effects, siege);
    addMap(game, player);

    game.follow(() => player.actor(), {
      cellsAcross: () => (Math.min(innerWidth, innerHeight) < 500 ? 30 : 44),
    });
    game.addStatus('Cabin', () => '♥'.repeat(siege.hearts).padEnd(HEARTS, '♡'));
    game.addStatus('Wave', () => `${siege.wave + 1}/${WAVES.length}`);
    game.addStatus('Balls', () => player.balls());
    game.addStatus('Score', () => siege.score);
    game.addStatus('Best', () => best.score);
    game.addHelp(
      'Keep the creatures from your cabin. Run with the arrows or WASD, and click or tap to throw.',
      'You gather snow as you run. Whatever you miss lives on. A wave ends when nothing is on the move, and the map shows where they are.',
    );
    game.lockBoard();
    game.waitForPlayer();
    return { siege, player, best };
  },
};

export default snowball;
