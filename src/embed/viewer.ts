import { messageOf } from '../life/arguments.ts';
import { BoardCamera } from '../view/camera.ts';
import { CanvasBoard } from './canvas-board.ts';
import { Controls } from './controls.ts';
import { element } from './elements.ts';
import { animate, stopAnimating } from './frames.ts';
import { Framing } from './framing.ts';
import { Player } from './player.ts';
import type { Wanted } from './read-tag.ts';
import type { Shown, Tag } from './tag.ts';

/** How long after a change the creatures or the camera may still be moving, in milliseconds. */
const SETTLING_MS = 250;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** One tag's board: its player, its picture and its buttons. It does nothing while it is out of view or paused. */
export class Viewer implements Shown {
  readonly #wanted: Wanted;
  readonly #camera = new BoardCamera();
  readonly #framing: Framing;
  readonly #player: Player;
  readonly #picture: CanvasBoard;
  readonly #controls: Controls;
  readonly #resizing = new ResizeObserver(([{ contentRect }]) => {
    this.#camera.resize(contentRect.width, contentRect.height);
    this.#framing.begin();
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
    this.#framing = new Framing(simulation, this.#camera, wanted.follow);
    this.#player = new Player(simulation, wanted, {
      restarted: () => this.#framing.begin(),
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
    // Creatures are done within half a period.
    if (isChanged)
      this.#restsAt = now + Math.min(SETTLING_MS, this.#framing.isFollowing ? Infinity : 500 / speed);
    if (stillness.matches || now >= (this.#restsAt ?? 0)) this.#restsAt = undefined;
    [this.#revision, this.#drawnAt] = [simulation.revision, now];

    const motion = stillness.matches ? undefined : { now: now - this.#rested, period: 1000 / speed };
    this.#camera.ratio = devicePixelRatio;
    this.#framing.update(motion?.now);
    this.#picture.draw({ simulation, camera: this.#camera, marks: {}, motion });
    this.#controls.update();
    return this.#player.busy || this.#restsAt !== undefined;
  };
}
