import type { Simulation } from '../engine/state/simulation.ts';
import { widened } from '../view/boxes.ts';
import type { BoardCamera } from '../view/camera.ts';
import { Follower } from '../workbench/follower.ts';

/** The side of a cell, in pixels, at which a face is easy to read. */
const READABLE_CELL = 20;
/** The pixels that the arrows on joined edges need, on both sides together. */
const ARROW_ROOM = 12;
/** More creatures than this within `RIM` cells of the view are a pattern that is spreading, and no stream of gliders. */
const [MOST_LEAVING, RIM] = [12, 8];

/** Works a tag's camera, since its reader can neither pan nor zoom. */
export class Framing {
  readonly #simulation: Simulation;
  readonly #camera: BoardCamera;
  readonly #follower: Follower;
  readonly #follow: boolean | undefined;

  /** With `follow` left open, the view holds still until the pattern moves or spreads out of it. */
  constructor(simulation: Simulation, camera: BoardCamera, follow: boolean | undefined) {
    this.#simulation = simulation;
    this.#camera = camera;
    this.#follower = new Follower(simulation, camera);
    this.#follow = follow ?? (simulation.world.grid.endless ? undefined : false);
  }

  get isFollowing(): boolean {
    return this.#follower.isOn;
  }

  /** Shows the board as it is now, whatever the camera was doing. */
  begin(): void {
    const { world, board } = this.#simulation;
    const { bounds } = board.cells;
    const camera = this.#camera;
    camera.fit(world, bounds);
    if (world.edges === 'wrap')
      camera.zoom(1 - ARROW_ROOM / Math.max(200, Math.min(camera.width, camera.height)));
    else if (world.edges === 'none' && bounds) {
      // In a small tag, the usual room around a small pattern would leave its creatures too small to have faces.
      const { width, height } = widened(bounds, 2);
      const closest = Math.min(camera.width / width, camera.height / height, READABLE_CELL);
      if (closest > camera.scale) camera.zoom(closest / camera.scale);
    }
    if (this.#follow) this.#follower.start();
    else if (this.#follow === undefined) this.#follower.startIfShip();
  }

  /** Moves the camera for one frame. Without `now`, it goes all the way at once. */
  update(now?: number): void {
    if (this.#follow === undefined && !this.isFollowing && this.#isLeavingView()) this.#follower.start();
    this.#follower.update(now);
  }

  #isLeavingView(): boolean {
    const { world, board } = this.#simulation;
    const [life, view] = [board.cells, this.#camera.visible(world)];
    const inView = life.clip(view).population;
    if (inView === life.population) return false;
    return inView === 0 || life.clip(widened(view, RIM)).population - inView > MOST_LEAVING;
  }
}
