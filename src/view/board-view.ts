import Phaser from 'phaser';
import type { Registry } from '../engine/plugins/registry.ts';
import { showsSprites, type Frame } from './frame.ts';
import { SceneAudio } from './scene-audio.ts';
import { SceneHooks } from './scene-hooks.ts';
import { BoardScene } from './scene.ts';

/** The Phaser game that shows a board. The driver's clock drives it, and it draws only when there is something new. */
export class BoardView {
  /** Settles once it can draw. */
  readonly ready: Promise<void>;
  /** It is there once the view is ready. */
  audio!: SceneAudio;
  readonly #game: Phaser.Game;
  readonly #scene: BoardScene;
  readonly #onError: (error: unknown) => void;
  readonly #hooks: SceneHooks;
  /** Phaser may hand the canvas on to another game, so a listener on it has to be taken off. */
  readonly #closing = new AbortController();
  /** All that the latest picture depended on. */
  #shown: unknown[] = [];
  #lastStep = 0;
  #paused = false;

  /** Phaser hears the keys that reach `keyTarget`, if a plugin has asked for the scene. */
  constructor(
    parent: HTMLElement,
    keyTarget: HTMLElement,
    registry: Registry,
    onError: (error: unknown) => void,
  ) {
    const forPlugins = registry.sceneHooks.length > 0;
    this.#hooks = new SceneHooks(onError);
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
      // The page itself listens in the DOM, so that keys follow the keyboard's layout and text boxes keep theirs.
      input: forPlugins
        ? {
            keyboard: { target: keyTarget },
            mouse: { preventDefaultWheel: false },
            activePointers: 2,
            gamepad: true,
          }
        : { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: !forPlugins && !registry.hasSound },
      render: { antialiasGL: false },
      // Phaser's own resizing ignores the pixel ratio, and styles the parent.
      scale: { parent, mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
    });
    this.ready = created.then(() => {
      const { loop, canvas, scale } = this.#game;
      loop.stop();
      this.audio = new SceneAudio(this.#game.sound);
      // Phaser works out where the pointer is from where it last saw its canvas.
      if (forPlugins)
        canvas.addEventListener('pointerover', () => scale.updateBounds(), { signal: this.#closing.signal });
      if (registry.sounds.length > 0) this.audio.loadSpeaker(this.#closing.signal, onError).catch(onError);
      return this.#scene.loadSprites(registry);
    });
  }

  draw(frame: Frame): void {
    const { simulation, camera, marks, motion } = frame;
    const { lens, pointed, cursor, selection, ghost } = marks;
    const { sceneHooks, drawings, sounds, actorLooks } = simulation.registry;
    const moving =
      sceneHooks.length + drawings.length + sounds.length > 0 ||
      simulation.can.tick ||
      (motion && (showsSprites(frame) || actorLooks.size > 0));
    const place = moving || JSON.stringify([camera, lens, pointed, cursor, selection, ghost?.at]);
    const state = [simulation.revision, place, ghost?.cells, marks.found];
    if (!moving && state.every((part, i) => part === this.#shown[i])) return;
    this.#shown = state;
    this.#resize(frame);
    this.#render(frame, true);
  }

  /** Stops or restarts the scene's own time, which its timers, tweens and animations run on. */
  pause(paused: boolean): void {
    if (paused === this.#paused) return;
    const { tweens } = this.#scene;
    this.#paused = tweens.paused = paused;
    // Tweens read the clock themselves, and would make up for the pause.
    tweens.getDelta(true);
  }

  /** Draws a frame at once. Copy from the canvas before anything else is drawn. */
  drawNow(frame: Frame): HTMLCanvasElement {
    this.#resize(frame);
    this.#render(frame, false);
    this.#scene.layers.creatures.forget();
    this.#shown = [];
    return this.#game.canvas;
  }

  /** Has the next frame drawn afresh, and the scene handed to the plugins again. */
  worldReplaced(registry: Registry): void {
    void this.#scene.loadSprites(registry);
    this.#hooks.takeBack();
    this.#scene.layers.creatures.forget();
  }

  destroy(): void {
    this.#closing.abort('The view is destroyed.');
    this.#hooks.takeBack();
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

  #render(frame: Frame, live: boolean): void {
    try {
      this.#scene.aim(frame);
      if (live) this.#hooks.give(this.#scene, frame);
      this.#hooks.moveLayer(frame);
      this.#scene.arrange(frame);
    } catch (error) {
      this.#onError(error);
    }
    const now = performance.now();
    this.#game.step(now, this.#paused ? 0 : Math.min(now - this.#lastStep, 100));
    this.#lastStep = now;
  }
}
