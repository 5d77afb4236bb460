import { spawn, type Game } from 'lifefield';
import cabinSprite from './art/cabin.svg';
import driftSprite from './art/drift.svg';
import firSprite from './art/fir.svg';
import { MIDDLE } from './field.ts';
import { HEARTS, type Siege } from './siege.ts';

const FLAKES = 50;
/** No tree grows this near the cabin. */
const CLEARING = 8;

export function addScenery(game: Game, siege: Siege): void {
  const { world } = game;
  const { x, y } = world.components.Position;
  const Cabin = game.addActor('cabin', {
    look() {
      const shaking = Math.max(0, siege.safeUntil - world.tick);
      const angle = siege.hearts > 0 ? (Math.sin(shaking) * shaking) / 16 : 0;
      const frames = [HEARTS - siege.hearts];
      return { sprite: cabinSprite, sheet: { columns: HEARTS + 1 }, frames, scale: 7, angle, label: 'cabin' };
    },
  });
  game.addSystem('reset', () => spawn(world, Cabin, MIDDLE, MIDDLE));

  // About one cell in 67 has a drift or a tree. On plain snow, you could not see that you were running.
  const [drift, fir] = [driftSprite, firSprite].map((sprite) => ({ sprite, scale: 3 }));
  game.addLayer('under', (cell) => {
    if ((x[cell] * 37 + y[cell] * 11 + x[cell] * y[cell]) % 67) return undefined;
    return x[cell] % 3 === 0 && Math.hypot(x[cell] - MIDDLE, y[cell] - MIDDLE) > CLEARING ? fir : drift;
  });
  game.styleBoard({ color: 0xdfeafa, grid: false });

  // A flake that drifts out of the view comes back in at the other side.
  game.onDraw(function snow(draw, { left, top, right, bottom }) {
    const within = (at: number, low: number, high: number): number =>
      at - (high - low) * Math.floor((at - low) / (high - low));
    for (let i = 0; i < FLAKES; i++) {
      const scale = 0.2 + 0.05 * (i % 4);
      const [across, down] = [
        97 * Math.sin(i) + Math.sin(i + world.tick / 50),
        i * i + (scale * world.tick) / 8,
      ];
      draw(
        { shape: 'circle', tint: 0xffffff, scale },
        within(across, left, right),
        within(down, top, bottom),
      );
    }
  });
  game.preload(cabinSprite, driftSprite, firSprite);
}
