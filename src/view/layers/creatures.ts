import { statesIn } from '../../ecs/states.ts';
import type { Looks } from '../../interfaces/looks.ts';
import type { Bounds } from '../../life/cells/cell-set.ts';
import { contains } from '../camera.ts';
import type { Frame } from '../frame.ts';
import { creatureLook } from '../sprites/looks.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';
import { forEachCell } from './cells-in-view.ts';

const LONGEST_TRANSITION = 180;
/** A creature is a little smaller than its cell, so that neighbors and grid lines stay apart. */
export const BODY = 0.94;

interface Sprite {
  readonly x: number;
  readonly y: number;
  look: Looks;
  /** When its pop ends, or its fade once it has died. */
  until: number;
  alive: boolean;
  /** The latest frame that found its cell occupied. */
  seen: number;
}

/** Draws the creatures in view. It remembers its own last picture, to tell who has been born and who has died. */
export class Creatures {
  readonly #sprites = new Map<number, Sprite>();
  #lastArea: Bounds | undefined;
  #lastTime = 0;
  #frames = 0;

  /** Has the next frame drawn with no pops or fades. */
  forget(): void {
    this.#sprites.clear();
    this.#lastArea = undefined;
  }

  draw({ simulation, motion }: Frame, area: Bounds, pool: Pick<SpritePool, 'put'>): void {
    const { now = 0, period = 0 } = motion ?? {};
    // A pop or a fade is over within half a period, so that for the other half the picture is exactly the board.
    const duration = Math.min(LONGEST_TRANSITION, period / 2);
    // It is timed from the last frame, the earliest that the change can have been, so that slow frames do not show it late.
    const until = this.#lastTime + duration;
    const progress = (sprite: Sprite): number =>
      duration > 0 ? Math.min(1, 1 - (sprite.until - now) / duration) : 1;
    const frame = ++this.#frames;
    const states = statesIn(simulation.world);

    const drawCell = (cell: number, x: number, y: number): void => {
      if (!states[cell]) return;
      const look = creatureLook(simulation, cell);
      const key = ((y & 0xfff) << 12) | (x & 0xfff);
      let sprite = this.#sprites.get(key);
      if (!sprite?.alive || sprite.x !== x || sprite.y !== y) {
        const born = this.#lastArea !== undefined && contains(this.#lastArea, { x, y });
        this.#sprites.set(key, (sprite = { x, y, look, until: born ? until : 0, alive: true, seen: frame }));
      }
      sprite.look = look;
      sprite.seen = frame;
      const stir = motion ? 0.03 * Math.sin(now / 320 + x * 1.7 + y * 2.9) : 0;
      pool.put(look, x, y, BODY * pop(progress(sprite)), stir);
    };
    forEachCell(simulation.world, area, drawCell, true);

    for (const [key, sprite] of this.#sprites) {
      if (sprite.seen === frame) continue;
      if (sprite.alive) sprite.until = contains(area, sprite) ? until : 0;
      sprite.alive = false;
      const left = 1 - progress(sprite);
      if (left > 0) pool.put(sprite.look, sprite.x, sprite.y, BODY * (0.6 + 0.4 * left), 0, 0.7 * left);
      else this.#sprites.delete(key);
    }
    this.#lastArea = area;
    this.#lastTime = now;
  }
}

/** Grows from a third of full size, a little past it, and back. */
function pop(progress: number): number {
  const rest = Math.max(0, progress) - 1;
  return 1 + 0.66 * (2.7 * rest ** 3 + 1.7 * rest ** 2);
}
