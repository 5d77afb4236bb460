// Follow: keeps a spaceship, a selection or the whole pattern in view.
import type { Shape } from '../ecs/world.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Bounds, Point } from '../life/cells/cell-set.ts';
import { Pattern } from '../life/cells/pattern.ts';
import { LARGEST_SHIP, velocityOf } from '../life/identify/velocity.ts';
import type { Change } from '../session/display.ts';
import { holds, widened } from '../view/boxes.ts';
import { clamp, type BoardCamera } from '../view/camera.ts';
import { hasKernel, stepperFor } from './speed/kernel.ts';

/** The camera covers most of the way to where it should be in this many milliseconds. */
const EASING_MS = 150;
/** How far from its course a spaceship's cells may be, and how far a selection reaches for cells that it grows into. */
const REACH = 6;
const SMALLEST_FRAME = 20;

/** A spaceship is followed by its velocity, since its box wobbles from one phase to the next. */
interface Ship {
  readonly box: Bounds;
  readonly generation: number;
  readonly velocity: Point;
}

/** Anything else is kept inside a frame that has room to spare, and so seldom has to change. */
interface Crowd {
  /** Where the selected cells last were. The whole pattern has none. */
  part: Bounds | undefined;
  frame: Bounds | undefined;
  generation: number;
}

export class Follower {
  readonly #simulation: Simulation;
  readonly #camera: BoardCamera;
  #target: Ship | Crowd | undefined;
  /** The camera as this left it, which shows whether the player has moved it since. */
  #left: { center: Point; scale: number; time: number } | undefined;

  constructor(simulation: Simulation, camera: BoardCamera) {
    this.#simulation = simulation;
    this.#camera = camera;
  }

  get isOn(): boolean {
    return this.#target !== undefined;
  }

  /** Follows the cells in an area, or else all of them. Returns whether they are a spaceship. */
  start(area?: Bounds): boolean {
    const { generation } = this.#simulation.world;
    const ship = this.#shipIn(area);
    this.#target = ship ?? { part: area, frame: undefined, generation };
    this.#left = undefined;
    return ship !== undefined;
  }

  startIfShip(): void {
    if (!this.start()) this.stop();
  }

  stop(): void {
    this.#target = undefined;
  }

  /** A follower of the same thing, for copies of the board and the camera. */
  copy(simulation: Simulation, camera: BoardCamera): Follower {
    const copy = new Follower(simulation, camera);
    copy.#target = this.#target && { ...this.#target };
    return copy;
  }

  /** The view must hold still under a pencil, and another board is another matter. */
  changed({ kind, left }: Change): void {
    if (kind === 'edit' || (left && left.board !== this.#simulation.provenance.board)) this.stop();
  }

  /** Moves the camera for one frame. Without `now`, it goes all the way at once. */
  update(now?: number): void {
    const { center, scale, fitted } = this.#camera;
    const [target, left] = [this.#target, this.#left];
    if (!target) return;
    // A spaceship can be watched at any zoom. Otherwise a pan or a zoom takes the camera back.
    const isTaken = left && (scale === left.scale ? center !== left.center : !('velocity' in target));
    if (isTaken && !fitted) return this.stop();
    const share = now === undefined ? 1 : 1 - Math.exp(((left?.time ?? now - 1) - now) / EASING_MS);
    if ('velocity' in target) this.#followShip(target, share);
    else this.#followCrowd(target, share);
    this.#left = { center: this.#camera.center, scale: this.#camera.scale, time: now ?? 0 };
  }

  #shipIn(area: Bounds | undefined): Ship | undefined {
    const { world, board } = this.#simulation;
    const { bounds: box, population } = area ? board.cells.clip(area) : board.cells;
    if (!box || population > LARGEST_SHIP || Math.max(box.width, box.height) > LARGEST_SHIP) return undefined;
    const { rule, generation } = world;
    const details = { rule: rule.spelling, generation: generation % 2 };
    const velocity =
      hasKernel() && velocityOf(stepperFor(new Pattern(board.cells.clip(box).rows(box), details)));
    return velocity ? { box, generation, velocity } : undefined;
  }

  #followShip({ box, generation, velocity }: Ship, share: number): void {
    const { world, board } = this.#simulation;
    const camera = this.#camera;
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const place = box[axis] + box[side] / 2 + velocity[axis] * (world.generation - generation);
      const length = world.grid[side];
      return length === Infinity ? place : place - length * Math.floor(place / length);
    };
    const [x, y] = [along('x', 'width'), along('y', 'height')];
    const expected = { ...box, x: Math.round(x - box.width / 2), y: Math.round(y - box.height / 2) };
    // It has crashed, or left by an edge that joins another way.
    if (board.cells.clip(widened(expected, REACH)).population === 0) return void this.start();
    // The camera may trail by up to a cell, which turns the steps of a slow ship into a glide.
    const glide = (from: number, to: number): number =>
      Math.abs(to - from) > 2 ? to : to - clamp((to - from) * (1 - share), -1, 1);
    camera.track({ x: glide(camera.center.x, x), y: glide(camera.center.y, y) }, world, undefined);
  }

  #followCrowd(crowd: Crowd, share: number): void {
    const { world, board } = this.#simulation;
    const camera = this.#camera;
    const passed = Math.abs(world.generation - crowd.generation);
    if (crowd.part && passed > 0) {
      crowd.part = board.cells.clip(widened(crowd.part, Math.max(passed, REACH))).bounds ?? crowd.part;
      crowd.generation = world.generation;
    }
    const life = crowd.part ?? board.cells.bounds;
    if (!life) return;
    crowd.frame = frameFor(life, crowd.frame);
    // At high speeds a pattern can outgrow the view within a frame, and then there is no time to ease.
    approach(camera, crowd.frame, world, passed > 0 && !holds(camera.visible(world), life) ? 1 : share);
  }
}

/** The same frame for as long as it suits. One that is outgrown gives way to one that is no smaller. */
function frameFor(life: Bounds, old: Bounds | undefined): Bounds {
  const side = Math.max(life.width, life.height, SMALLEST_FRAME);
  const kept = old && Math.max(old.width, old.height) <= 4 * side ? old : undefined;
  if (kept && holds(kept, life)) return kept;
  const [width, height] = (['width', 'height'] as const).map((length) =>
    Math.max(life[length] + side / 2, kept?.[length] ?? SMALLEST_FRAME),
  );
  return { x: life.x + (life.width - width) / 2, y: life.y + (life.height - height) / 2, width, height };
}

/** Takes a camera some `share` of the way to showing an area, or all of a bounded board if that is smaller. */
function approach(camera: BoardCamera, area: Bounds, shape: Shape, share: number): void {
  const [width, height] = [Math.min(area.width, shape.grid.width), Math.min(area.height, shape.grid.height)];
  const toward = (from: number, to: number): number => (share === 1 ? to : from + (to - from) * share);
  // The view's width in cells is what eases, so that each of its edges moves straight to its place.
  camera.scale = 1 / toward(1 / camera.scale, 1 / camera.fittingScale({ ...area, width, height }));
  const [x, y] = [area.x + area.width / 2, area.y + area.height / 2];
  camera.track({ x: toward(camera.center.x, x), y: toward(camera.center.y, y) }, shape, undefined);
}
