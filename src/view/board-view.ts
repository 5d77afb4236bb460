import Phaser from 'phaser';
import type { Camera } from '../engine/plugins/plugin.ts';
import { showsSprites, type Frame } from './frame.ts';
import { BoardScene } from './scene.ts';
import { clamp } from './camera.ts';

/** The Phaser game that shows a board. The driver's clock drives it, and it draws only when there is something new. */
export class BoardView {
  /** Settles once it can draw. */
  readonly ready: Promise<void>;
  readonly #game: Phaser.Game;
  readonly #scene: BoardScene;
  readonly #onError: (error: unknown) => void;
  #shown: unknown[] = [];
  #lastStep = 0;
  /** What the plugins' `onScene` returned, once they have been given the scene for this world. */
  #cleanups: (void | (() => void))[] | undefined;

  constructor(parent: HTMLElement, withSound: boolean, onError: (error: unknown) => void) {
    let resolve: () => void;
    const created = new Promise<void>((resolver) => (resolve = resolver));
    this.#onError = onError;
    this.#scene = new BoardScene(
      () => resolve(),
      (error) => (error ? onError(error) : (this.#shown = [])),
    );
    this.#game = new Phaser.Game({
      type: Phaser.AUTO,
      scene: this.#scene,
      transparent: true,
      banner: false,
      autoFocus: false,
      // The page listens in the DOM, so that keys follow the keyboard's layout and text boxes keep theirs.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: !withSound },
      render: { antialiasGL: false },
      // Phaser's own resizing ignores the pixel ratio, and styles the parent.
      scale: { parent, mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
    });
    this.ready = created.then(() => void this.#game.loop.stop());
  }

  draw(frame: Frame): void {
    const { simulation, camera, marks, motion } = frame;
    const { lens, pointed, cursor, selection, ghost } = marks;
    const place = JSON.stringify([camera, lens, pointed, cursor, selection, ghost?.at]);
    const state = [simulation.revision, place, ghost?.cells];
    const { sceneHooks, actorKinds } = simulation.registry;
    const moving = sceneHooks.length > 0 || (motion && (showsSprites(frame) || actorKinds.size > 0));
    if (!moving && state.every((part, i) => part === this.#shown[i])) return;
    this.#shown = state;
    this.#resize(frame);
    this.#runHooks(frame);
    this.#render(frame);
  }

  /** Draws a frame at once, and copies the part of the canvas that the board covers, at most `longest` pixels a side. */
  capture(frame: Frame, longest = Infinity): CanvasRenderingContext2D {
    this.#resize(frame);
    this.#render(frame);
    this.#scene.creatures.forget();
    this.#shown = [];
    const { canvas } = this.#game;
    const { camera, simulation } = frame;
    const { x, y, width, height } = camera.visible(simulation.world);
    const border = Math.round(3 * camera.ratio);
    const left = clamp(Math.round(camera.left(x)) - border, 0, canvas.width - 1);
    const top = clamp(Math.round(camera.top(y)) - border, 0, canvas.height - 1);
    const across = clamp(Math.round(camera.left(x + width)) + border - left, 1, canvas.width - left);
    const down = clamp(Math.round(camera.top(y + height)) + border - top, 1, canvas.height - top);
    const shrink = Math.min(1, longest / Math.max(across, down));
    const size = { width: Math.ceil(across * shrink), height: Math.ceil(down * shrink) };
    const copy = Object.assign(document.createElement('canvas'), size).getContext('2d', {
      willReadFrequently: true,
    });
    if (!copy) throw new Error('The browser would not make a canvas for the picture.');
    copy.imageSmoothingQuality = 'high';
    copy.drawImage(canvas, left, top, across, down, 0, 0, size.width, size.height);
    return copy;
  }

  /** Has the next frame drawn afresh, and the scene handed to the plugins again. */
  worldReplaced(): void {
    this.#undoHooks();
    this.#scene.creatures.forget();
  }

  destroy(): void {
    this.#undoHooks();
    const { renderer } = this.#game;
    const gl = renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer ? renderer.gl : undefined;
    // Phaser destroys a game in its next step.
    this.#game.destroy(true);
    this.#game.step(0, 0);
    // A page may have only a few WebGL contexts, and the collector is slow to free them.
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #resize({ camera }: Frame): void {
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.max(1, Math.round(side * camera.ratio)),
    );
    const { scale } = this.#game;
    if (scale.width !== width || scale.height !== height) scale.resize(width, height);
  }

  #render(frame: Frame): void {
    try {
      this.#scene.arrange(frame);
    } catch (error) {
      this.#onError(error);
    }
    const now = performance.now();
    this.#game.step(now, Math.min(now - this.#lastStep, 100));
    this.#lastStep = now;
  }

  /** Hands the scene to the plugins, once for each world. */
  #runHooks({ simulation, camera }: Frame): void {
    if (this.#cleanups) return;
    const forPlugins: Camera = {
      get cellSize() {
        return camera.cellSize;
      },
      toScene: (x, y) => ({ x: camera.left(x + 0.5), y: camera.top(y + 0.5) }),
      centerOn: (x, y) => camera.centerOn({ x: x + 0.5, y: y + 0.5 }),
    };
    this.#cleanups = [];
    for (const hook of simulation.registry.sceneHooks) this.#cleanups.push(hook(this.#scene, forPlugins));
  }

  #undoHooks(): void {
    for (const cleanup of this.#cleanups ?? []) {
      try {
        if (typeof cleanup === 'function') cleanup();
      } catch (error) {
        this.#onError(error);
      }
    }
    this.#cleanups = undefined;
  }
}
