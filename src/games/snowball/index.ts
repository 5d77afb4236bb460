import type { Plugin } from 'lifefield';
import { addEffects } from './effects.ts';
import { CABIN, SIDE, watchAttackers } from './field.ts';
import { addLookout } from './lookout.ts';
import { addPlayer, type Player } from './player.ts';
import { addScenery } from './scenery.ts';
import { addSiege, HEARTS, type Siege } from './siege.ts';
import { WAVES } from './waves.ts';

interface Snowball {
  siege: Siege;
  player: Player;
  best: { score: number };
  isAttacker(creature: number): boolean;
}

const snowball: Plugin<Snowball> = {
  name: 'snowball',
  board: { width: SIDE, height: SIDE, edges: 'dead', density: 0 },
  setup(game) {
    const effects = addEffects(game);
    const isAttacker = watchAttackers(game);
    const { siege, score } = addSiege(game, effects);
    addScenery(game, siege);
    const player = addPlayer(game, { effects, score, isAttacker });
    addLookout(game, player, isAttacker);

    // The window's shorter side shows 28 cells, or fewer where they would be under 15 pixels.
    game.follow(() => (siege.hearts > 0 ? player.actor() : CABIN), {
      cellsAcross: () => innerWidth / Math.max(15, Math.min(innerWidth, innerHeight) / 28),
    });
    game.addStatus('Cabin', () => '♥'.repeat(siege.hearts).padEnd(HEARTS, '♡'));
    game.addStatus('Wave', () => `${siege.wave + 1}/${WAVES.length}`);
    game.addStatus('Score', () => siege.score);
    game.addStatus('Best', () => score.best.score);
    game.addHelp(
      'Keep the creatures from your cabin for five waves. Run with the arrows or a stick, and throw snowballs with Space, a click or a button.',
      'Throw picks the nearest attacker. To choose for yourself, push the second stick, or click where the ball should land.',
      'You gather snow as you run, and the blue bar shows how much you have. Whatever you miss lives on. A wave ends when nothing is on the move, and red arrows point to what still is.',
    );
    game.lockBoard();
    game.waitForPlayer();
    return { siege, player, best: score.best, isAttacker };
  },
};

export default snowball;
