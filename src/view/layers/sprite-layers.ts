import type { Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';
import { Actors } from './actors.ts';
import { drawLooks } from './cell-looks.ts';
import { Creatures } from './creatures.ts';
import { drawFreely } from './drawings.ts';
import { drawGhost } from './ghost.ts';

/** All that is drawn as sprites, in our own scene or in someone else's. */
export class SpriteLayers {
  readonly creatures = new Creatures();
  readonly actors = new Actors();

  /** From the bottom layer to the top. */
  draw(frame: Frame, pool: SpritePool): void {
    const { simulation, camera, layers } = frame;
    drawLooks(simulation.registry.layers.under, frame, pool);
    this.creatures.draw(frame, camera.visible(simulation.world), pool);
    this.actors.draw(frame, pool);
    drawLooks(simulation.registry.layers.over, frame, pool);
    drawLooks(layers?.looks(frame) ?? [], frame, pool);
    drawGhost(frame, pool);
    drawFreely(frame, pool);
  }
}
