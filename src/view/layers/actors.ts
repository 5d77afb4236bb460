import { query } from 'bitecs';
import type { Places } from '../../ecs/components.ts';
import type { Shape } from '../../ecs/world.ts';
import { listOf, type Looks } from '../../interfaces/looks.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { showsSprites, SPRITE_SCALE, type Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';

const LONGEST_GLIDE = 150;
/** An actor that goes further than this many cells at once has jumped, and is not shown on its way. */
const FARTHEST_GLIDE = 3;

/** An actor on its way. There may be thousands, so each is kept from frame to frame. */
class Glide {
  /** Where it is shown. */
  x = NaN;
  y = NaN;
  /** Where it is going, and the way that it had to go when it set off. */
  toX = NaN;
  toY = NaN;
  wayX = NaN;
  wayY = NaN;
  since = 0;
  /** The latest frame that had the actor. */
  seen = -1;

  setOff(shape: Shape, fromX: number, fromY: number, toX: number, toY: number): void {
    const wayX = wayTo(shape, shape.grid.width, fromX, toX);
    const wayY = wayTo(shape, shape.grid.height, fromY, toY);
    const isNear = Math.abs(wayX) <= FARTHEST_GLIDE && Math.abs(wayY) <= FARTHEST_GLIDE;
    this.toX = toX;
    this.toY = toY;
    this.wayX = isNear ? wayX : 0;
    this.wayY = isNear ? wayY : 0;
  }

  /** Goes to the point from which the share `left` of the way remains. */
  stopShort(left: number): void {
    this.x = this.toX - this.wayX * left;
    this.y = this.toY - this.wayY * left;
  }
}

/** Draws the plugins' actors on their way: smooth ones between the last two ticks, and others gliding to their new cell. */
export class Actors {
  readonly #glides: (Glide | undefined)[] = [];
  #frames = 0;

  /** Works out where each actor is in this frame. That comes before any drawing, since the camera may follow one. */
  update(frame: Frame): void {
    const { world, registry } = frame.simulation;
    const kinds = Array.from(registry.actorLooks.keys(), (kind) => ({ kind, ...world.declared.get(kind) }));
    this.#frames++;
    // An actor of several kinds is where its smooth one has it.
    for (const { kind, places } of kinds) if (places) this.#move(frame, kind, places, places.before);
    for (const { kind, places } of kinds) if (!places) this.#move(frame, kind, world.components.Position);
  }

  shownAt(actor: number): Point | undefined {
    const glide = this.#glides[actor];
    return glide?.seen === this.#frames ? glide : undefined;
  }

  draw(frame: Frame, pool: SpritePool): void {
    const { world, registry } = frame.simulation;
    // Zoomed out, an actor stays large enough to find.
    const smallest = showsSprites(frame) ? 0 : SPRITE_SCALE / frame.camera.scale;
    for (const [kind, lookOf] of registry.actorLooks) {
      for (const actor of query(world, [kind])) {
        const at = this.shownAt(actor);
        if (at) pool.put(smallest ? enlarged(lookOf(actor), smallest) : lookOf(actor), at.x, at.y);
      }
    }
  }

  #move(frame: Frame, kind: object, { x, y }: Record<'x' | 'y', ArrayLike<number>>, before?: Places): void {
    const { world, can } = frame.simulation;
    const { now = 0, period = 0 } = frame.motion ?? {};
    for (const actor of query(world, [kind])) {
      const glide = (this.#glides[actor] ??= new Glide());
      if (glide.seen === this.#frames) continue;
      if (before && can.tick) {
        glide.setOff(world, before.x[actor], before.y[actor], x[actor], y[actor]);
        glide.stopShort(1 - (frame.betweenTicks ?? 1));
      } else {
        if (glide.seen < this.#frames - 1) glide.setOff(world, x[actor], y[actor], x[actor], y[actor]);
        else if (glide.toX !== x[actor] || glide.toY !== y[actor]) {
          glide.setOff(world, glide.x, glide.y, x[actor], y[actor]);
          glide.since = now;
        }
        glide.stopShort(
          period > 0 ? Math.max(0, 1 - (now - glide.since) / Math.min(LONGEST_GLIDE, period)) : 0,
        );
      }
      glide.seen = this.#frames;
    }
  }
}

/** Looks that are magnified together, until the largest is `smallest` cells across. */
function enlarged(looks: Looks | undefined, smallest: number): Looks | undefined {
  const zoom = smallest / Math.max(...listOf(looks).map(({ scale = 1 }) => scale));
  if (!(zoom > 1 && zoom < Infinity)) return looks;
  return listOf(looks).map((look) => ({
    ...look,
    scale: (look.scale ?? 1) * zoom,
    offset: { x: (look.offset?.x ?? 0) * zoom, y: (look.offset?.y ?? 0) * zoom },
  }));
}

/** The shortest way from one coordinate to another, which on a wrapping board may be across the edge. */
function wayTo({ edges }: Shape, length: number, from: number, to: number): number {
  return edges === 'wrap' && length < Infinity
    ? to - from - length * Math.round((to - from) / length)
    : to - from;
}
