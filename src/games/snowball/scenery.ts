import { spawn, type Game } from 'lifefield';
import cabinSprite from './art/cabin.svg';
import driftSprite from './art/drift.svg';
import { MIDDLE } from './field.ts';
import type { Siege } from './siege.ts';

export function addScenery(game: Game, siege: Siege): void {
  const { world } = game;
  const { x, y } = world.components.Position;
  const Cabin = game.addActor('cabin', {
    look() {
      const shaking = Math.max(0, siege.safeUntil - world.tick);
      return { sprite: cabinSprite, scale: 6, angle: (Math.sin(shaking) * shaking) / 16, label: 'cabin' };
    },
  });
  game.addSystem('reset', () => spawn(world, Cabin, MIDDLE, MIDDLE));

  // Drifts are scattered over about one cell in 67. On plain snow, you could not see that you were running.
  const drift = { sprite: driftSprite, scale: 3 };
  game.addLayer('under', (cell) =>
    (x[cell] * 37 + y[cell] * 11 + x[cell] * y[cell]) % 67 ? undefined : drift,
  );
  game.styleBoard({ color: 0xf1f6fd, grid: false });
  game.preload(cabinSprite, driftSprite);
}
