import type { Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';
import { lookOfState } from '../sprites/state-looks.ts';
import { BODY } from './creatures.ts';

/** Draws faint creatures where the stamp would put them. */
export function drawGhost({ simulation, camera, marks }: Frame, pool: SpritePool): void {
  if (!marks.ghost) return;
  const { cells, at } = marks.ghost;
  const area = camera.visible(simulation.world);
  const inView = cells.clip({ ...area, x: area.x - at.x, y: area.y - at.y });
  inView.forEach((x, y, state) =>
    pool.put(lookOfState(simulation, state) ?? {}, at.x + x, at.y + y, BODY, 0, 0.55),
  );
}
