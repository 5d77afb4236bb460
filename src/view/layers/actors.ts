import { query } from 'bitecs';
import type { Places } from '../../ecs/components.ts';
import type { Shape, World } from '../../ecs/world.ts';
import { listOf } from '../../interfaces/looks.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { showsSprites, SPRITE_SCALE, type Frame } from '../frame.ts';
import type { SpritePool } from '../sprites/sprite-pool.ts';

const LONGEST_GLIDE = 150;
/** An actor that goes further than this many cells at once has jumped, and is not shown on its way. */
const FARTHEST_GLIDE = 3;

interface Glide {
  /** Where it is going, and the way that it had to go when it set off. */
  readonly to: Point;
  readonly way: Point;
  readonly since: number;
}

/** Draws the plugins' actors on their way: smooth ones between the last two ticks, and others gliding to their new cell. */
export class Actors {
  #glides = new Map<number, Glide>();
  #shown = new Map<number, Point>();

  /** Works out where each actor is in this frame. That comes before any drawing, since the camera may follow one. */
  update(frame: Frame): void {
    const { world, registry, can } = frame.simulation;
    const { Position } = world.components;
    const [glides, shown] = [new Map<number, Glide>(), new Map<number, Point>()];
    for (const component of registry.actorLooks.keys()) {
      const places = world.declared.get(component)?.places;
      const { x, y } = places ?? Position;
      const before = can.tick && places?.before;
      for (const actor of query(world, [component])) {
        const to = { x: x[actor], y: y[actor] };
        if (before) shown.set(actor, betweenTicks(world, before, actor, to, frame.betweenTicks ?? 1));
        else shown.set(actor, this.#glide(frame, actor, to, glides));
      }
    }
    [this.#glides, this.#shown] = [glides, shown];
  }

  shownAt(actor: number): Point | undefined {
    return this.#shown.get(actor);
  }

  draw(frame: Frame, pool: SpritePool): void {
    const { world, registry } = frame.simulation;
    // Zoomed out, an actor stays large enough to find.
    const smallest = showsSprites(frame) ? 0 : SPRITE_SCALE / frame.camera.scale;
    for (const [component, lookOf] of registry.actorLooks) {
      for (const actor of query(world, [component])) {
        const at = this.#shown.get(actor);
        if (at)
          for (const look of listOf(lookOf(actor)))
            pool.put((look.scale ?? 1) < smallest ? { ...look, scale: smallest } : look, at.x, at.y);
      }
    }
  }

  #glide({ simulation, motion }: Frame, actor: number, to: Point, glides: Map<number, Glide>): Point {
    const { now = 0, period = 0 } = motion ?? {};
    const last = this.#glides.get(actor);
    const glide =
      last?.to.x === to.x && last.to.y === to.y
        ? last
        : { to, way: wayBetween(simulation.world, this.#shown.get(actor) ?? to, to), since: now };
    glides.set(actor, glide);
    return shortOf(
      to,
      glide.way,
      period > 0 ? Math.max(0, 1 - (now - glide.since) / Math.min(LONGEST_GLIDE, period)) : 0,
    );
  }
}

function betweenTicks(world: World, before: Places, actor: number, to: Point, share: number): Point {
  return shortOf(to, wayBetween(world, { x: before.x[actor], y: before.y[actor] }, to), 1 - share);
}

function wayBetween(world: World, from: Point, to: Point): Point {
  const way = {
    x: wayTo(world, world.grid.width, from.x, to.x),
    y: wayTo(world, world.grid.height, from.y, to.y),
  };
  return Math.max(Math.abs(way.x), Math.abs(way.y)) <= FARTHEST_GLIDE ? way : { x: 0, y: 0 };
}

/** The point on the `way` to a place from which the share `left` of that way remains. */
function shortOf(to: Point, way: Point, left: number): Point {
  return { x: to.x - way.x * left, y: to.y - way.y * left };
}

/** The shortest way from one coordinate to another, which on a wrapping board may be across the edge. */
function wayTo({ edges }: Shape, length: number, from: number, to: number): number {
  return edges === 'wrap' && length < Infinity
    ? to - from - length * Math.round((to - from) / length)
    : to - from;
}
