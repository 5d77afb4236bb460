import Phaser from 'phaser';
import { countNeighbors } from '../ecs/systems/count-neighbors.ts';
import { showsSprites, type Frame } from './frame.ts';
import { Actors } from './layers/actors.ts';
import { drawLooks, lensLooks } from './layers/cell-looks.ts';
import { Creatures } from './layers/creatures.ts';
import { drawGhost } from './layers/ghost.ts';
import { drawMarks } from './layers/marks.ts';
import { Overview } from './layers/overview.ts';
import { drawPane } from './layers/pane.ts';
import { CREATURES } from './sprites/art.ts';
import { SpritePool } from './sprites/sprite-pool.ts';
import { Textures } from './sprites/textures.ts';

/** The one scene. It reads the world and never changes the board. Its objects lie below any that a plugin adds. */
export class BoardScene extends Phaser.Scene {
  readonly creatures = new Creatures();
  readonly #actors = new Actors();
  readonly #onReady: () => void;
  readonly #onLoad: (error?: Error) => void;
  #textures!: Textures;
  #pane!: Phaser.GameObjects.Graphics;
  #overview!: Overview;
  #sprites!: SpritePool;
  #marks!: Phaser.GameObjects.Graphics;

  constructor(onReady: () => void, onLoad: (error?: Error) => void) {
    super('board');
    this.#onReady = onReady;
    this.#onLoad = onLoad;
  }

  create(): void {
    this.#textures = new Textures(this.textures, this.#onLoad);
    this.#pane = this.add.graphics().setDepth(-4);
    this.#overview = new Overview(this, -3);
    this.#sprites = new SpritePool(this, this.#textures, -2);
    this.#marks = this.add.graphics().setDepth(-1);
    this.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.#textures.clear();
      this.#onLoad();
    });
    void Promise.all(Object.values(CREATURES).map((sprite) => this.#textures.load(sprite))).then(
      this.#onReady,
    );
  }

  /** Arranges the scene's objects to show a frame, from the bottom layer to the top. */
  arrange(frame: Frame): void {
    const { simulation, camera } = frame;
    const sprites = this.#sprites;
    const area = camera.visible(simulation.world);
    // The latest generation or edit has left some counts behind. The next generation reuses these.
    countNeighbors(simulation.world);
    drawPane(this.#pane, frame);
    drawMarks(this.#marks, frame);
    sprites.fill(camera, () => {
      if (!showsSprites(frame)) {
        this.creatures.forget();
        this.#overview.draw(frame);
        return this.#actors.draw(frame, sprites);
      }
      this.#overview.hide();
      drawLooks(simulation.registry.layers.under, frame, sprites);
      this.creatures.draw(frame, area, sprites);
      this.#actors.draw(frame, sprites);
      drawLooks(simulation.registry.layers.over, frame, sprites);
      drawLooks(frame.marks.lens ? lensLooks(simulation) : [], frame, sprites);
      drawGhost(frame, sprites);
    });
  }
}
