import { lifeIn } from '../ecs/life.ts';
import { messageOf } from '../engine/errors.ts';
import { Follower } from '../ui/follower.ts';
import { BoardCamera, widened } from '../view/camera.ts';
import { CanvasBoard } from './canvas-board.ts';
import { Controls } from './controls.ts';
import { element } from './elements.ts';
import { animate, stopAnimating } from './frames.ts';
import { Player } from './player.ts';
import type { Wanted } from './read-tag.ts';
import type { Shown, Tag } from './tag.ts';

/** How long after a change the creatures may still be popping up or fading, in milliseconds. */
const SETTLING_MS = 250;
const READABLE_CELL = 20;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** One tag's board: its player, its picture and its buttons. It does nothing while it is out of view or paused. */
export class Viewer implements Shown {
  readonly #wanted: Wanted;
  readonly #camera = new BoardCamera();
  readonly #follower: Follower;
  readonly #player: Player;
  readonly #picture: CanvasBoard;
  readonly #controls: Controls;
  readonly #resizing = new ResizeObserver(([{ contentRect }]) => {
    this.#camera.resize(contentRect.width, contentRect.height);
    this.#aim();
    this.#refresh();
  });
  #inView = false;
  /** The board's revision in the latest picture. */
  #revision = -1;
  #drawnAt = 0;
  /** When the picture will have come to rest, while it has not. */
  #restsAt: number | undefined;
  /** How long the picture has been at rest, in all. */
  #rested = 0;

  constructor({ frame, home }: Tag, wanted: Wanted) {
    const { simulation, problems, paused = stillness.matches } = wanted;
    this.#wanted = wanted;
    this.#follower = new Follower(simulation, this.#camera);
    this.#player = new Player(simulation, wanted, {
      restarted: () => this.#aim(),
      failed: (error) => {
        this.#controls.tell(messageOf(error));
        this.#controls.update();
      },
    });
    this.#picture = new CanvasBoard(simulation, () => this.#refresh());
    this.#controls = new Controls(home, wanted, this.#player, () => this.#refresh());
    const board = element('div', { class: 'board' }, this.#picture.canvas);
    frame.replaceChildren(board, ...this.#controls.elements);
    this.#controls.tell(problems.join(' '));
    this.#resizing.observe(board);
    if (!paused) this.#player.play();
  }

  setInView(inView: boolean): void {
    this.#inView = inView;
    if (inView) {
      this.#player.wake();
      this.#refresh();
    } else {
      this.#player.sleep();
      stopAnimating(this.#frame);
    }
  }

  close(): void {
    this.setInView(false);
    this.#resizing.disconnect();
  }

  /** As on the site, a spaceship is followed unless the tag says otherwise. */
  #aim(): void {
    const { simulation, follow } = this.#wanted;
    const { world } = simulation;
    const { bounds } = lifeIn(world);
    const camera = this.#camera;
    camera.fit(world, bounds);
    if (bounds && world.edges === 'none') {
      // In a small tag, the usual room around a small pattern would leave its creatures too small to have faces.
      const { width, height } = widened(bounds, 2);
      const closest = Math.min(camera.width / width, camera.height / height, READABLE_CELL);
      if (closest > camera.scale) camera.zoom(closest / camera.scale);
    }
    if (follow) this.#follower.start();
    else if (follow === undefined && world.grid.endless) this.#follower.startIfShip();
  }

  #refresh(): void {
    this.#revision = -1;
    if (this.#inView) animate(this.#frame);
  }

  readonly #frame = (hasTime: () => boolean): boolean => {
    const { simulation, speed } = this.#wanted;
    this.#player.frame(hasTime);
    const isChanged = this.#revision !== simulation.revision;
    if (!isChanged && this.#restsAt === undefined) return this.#player.busy;

    const now = performance.now();
    // An animation counts from the picture before it, so the time for which the picture rested is left out.
    if (this.#restsAt === undefined) this.#rested += now - this.#drawnAt;
    if (isChanged) this.#restsAt = now + SETTLING_MS;
    if (stillness.matches || now >= (this.#restsAt ?? 0)) this.#restsAt = undefined;
    [this.#revision, this.#drawnAt] = [simulation.revision, now];

    const motion = stillness.matches ? undefined : { now: now - this.#rested, period: 1000 / speed };
    this.#camera.ratio = devicePixelRatio;
    this.#follower.update(motion?.now);
    this.#picture.draw({ simulation, camera: this.#camera, marks: {}, motion });
    this.#controls.update();
    return this.#player.busy || this.#restsAt !== undefined;
  };
}
