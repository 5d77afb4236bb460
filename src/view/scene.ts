import Phaser from 'phaser';
import { countNeighbors } from '../ecs/systems/count-neighbors.ts';
import type { Registry } from '../engine/plugins/registry.ts';
import { showsSprites, type Frame } from './frame.ts';
import { drawFreely } from './layers/drawings.ts';
import { drawMarks } from './layers/marks.ts';
import type { Overview } from './layers/overview.ts';
import { drawPane } from './layers/pane.ts';
import { SpriteLayers } from './layers/sprite-layers.ts';
import { SpritePool } from './sprites/sprite-pool.ts';
import { Textures } from './sprites/textures.ts';

/** The one scene. It reads the world and never changes the board. Its objects lie below any that a plugin adds. */
export class BoardScene extends Phaser.Scene {
  readonly layers = new SpriteLayers();
  readonly #onReady: () => void;
  readonly #onLoad: (error?: Error) => void;
  #textures!: Textures<Phaser.Textures.Texture>;
  #pane!: Phaser.GameObjects.Graphics;
  /** A game that never zooms out does not load it. */
  #overview: Overview | undefined;
  #askedForOverview = false;
  #sprites!: SpritePool;
  #marks!: Phaser.GameObjects.Graphics;

  constructor(onReady: () => void, onLoad: (error?: Error) => void) {
    super('board');
    this.#onReady = onReady;
    this.#onLoad = onLoad;
  }

  create(): void {
    this.#textures = new Textures<Phaser.Textures.Texture>(this.textures, this.#onLoad);
    this.#pane = this.add.graphics().setDepth(-4);
    this.#sprites = new SpritePool(this, this.#textures);
    this.add.existing(this.#sprites.batch).setDepth(-2);
    this.#marks = this.add.graphics().setDepth(-1);
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.#sprites.clear();
      this.#onLoad();
    });
    this.#onReady();
  }

  loadSprites(registry: Registry): Promise<void> {
    return this.#textures.preload(registry);
  }

  /** Moves the actors on, and the camera with the one that it follows. All that is drawn afterward then agrees. */
  aim(frame: Frame): void {
    const { simulation, camera } = frame;
    const { follow } = simulation.registry;
    this.layers.actors.update(frame);
    if (!follow) return;
    const target = follow.target() ?? 0;
    const at = typeof target === 'number' ? this.layers.actors.shownAt(target) : target;
    camera.track(
      at ? { x: at.x + 0.5, y: at.y + 0.5 } : camera.center,
      simulation.world,
      follow.cellsAcross?.(camera.width / camera.height),
    );
  }

  /** Arranges the scene's objects to show a frame. */
  arrange(whole: Frame): void {
    const frame = (showsSprites(whole) && whole.layers?.closeUp(whole)) || whole;
    // The faces need counts that are up to date with the latest change. The next generation reuses them.
    countNeighbors(frame.simulation.world);
    drawPane(this.#pane, frame);
    drawMarks(this.#marks, frame);
    this.#sprites.fill(frame, () => {
      if (showsSprites(frame)) {
        this.#overview?.hide();
        this.layers.draw(frame, this.#sprites);
      } else {
        this.layers.creatures.forget();
        if (!this.#askedForOverview) void this.#loadOverview();
        this.#overview?.draw(frame);
        this.layers.actors.draw(frame, this.#sprites);
        drawFreely(frame, this.#sprites);
      }
    });
  }

  async #loadOverview(): Promise<void> {
    this.#askedForOverview = true;
    const loaded = await import('./layers/overview.ts').catch(() => undefined);
    // The scene has been destroyed meanwhile.
    if (!this.sys.game) return;
    this.#overview = loaded && new loaded.Overview(this, -3);
    this.#onLoad(
      loaded ? undefined : new Error('The board cannot be drawn. Check your connection, and then reload.'),
    );
  }
}
