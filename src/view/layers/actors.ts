import { query } from 'bitecs';
import type { Point } from '../../life/cells/cell-set.ts';
import { showsSprites, SPRITE_SCALE, type Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';

const LONGEST_GLIDE = 100;

interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly since: number;
}

/** Draws the plugins' actors. One that moves a single cell glides there. */
export class Actors {
  #glides = new Map<number, Glide>();

  draw(frame: Frame, pool: SpritePool): void {
    const { world, registry } = frame.simulation;
    // Zoomed out, an actor stays large enough to find.
    const smallest = showsSprites(frame) ? 0 : SPRITE_SCALE / frame.camera.scale;
    const { Position } = world.components;
    const { now = 0, period = 0 } = frame.motion ?? {};
    const glides = new Map<number, Glide>();
    for (const kind of registry.actorKinds.values()) {
      for (const actor of query(world, [kind.component])) {
        const to = { x: Position.x[actor], y: Position.y[actor] };
        const last = this.#glides.get(actor);
        const distance = last ? Math.max(Math.abs(last.to.x - to.x), Math.abs(last.to.y - to.y)) : Infinity;
        const glide =
          last && distance === 0 ? last : { from: last && distance === 1 ? last.to : to, to, since: now };
        glides.set(actor, glide);

        const look = kind.look(actor);
        if (!look) continue;
        const left = period > 0 ? Math.max(0, 1 - (now - glide.since) / Math.min(LONGEST_GLIDE, period)) : 0;
        const scale = Math.max(look.scale ?? 1, smallest);
        pool.put(
          { ...look, scale },
          to.x + (glide.from.x - to.x) * left,
          to.y + (glide.from.y - to.y) * left,
        );
      }
    }
    this.#glides = glides;
  }
}
