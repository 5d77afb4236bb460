import Phaser from 'phaser';
import { countNeighbors } from '../ecs/systems/count-neighbors.ts';
import type { LookOf } from '../engine/plugins/registry.ts';
import { Actors } from './layers/actors.ts';
import { BADGES, CREATURES, EGG, NUMBERS } from './sprites/art.ts';
import { forEachCell } from './layers/cells-in-view.ts';
import { BODY, Creatures } from './layers/creatures.ts';
import { showsSprites, type Frame, type Projection } from './frame.ts';
import { drawMarks, drawPane } from './layers/pane.ts';
import { shownFate } from './sprites/looks.ts';
import { Overview } from './layers/overview.ts';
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

  /** Arranges the scene's objects to show a frame. */
  arrange(frame: Frame, projection: Projection): void {
    // The latest generation or edit has left some counts behind. The next generation reuses these.
    countNeighbors(frame.environment.world);
    drawPane(this.#pane, frame, projection);
    drawMarks(this.#marks, frame, projection);
    this.#sprites.fill(projection, () => {
      if (showsSprites(frame)) {
        this.#overview.hide();
        this.#putSprites(frame, projection);
      } else {
        this.creatures.forget();
        this.#overview.draw(frame, projection);
        this.#actors.draw(frame, this.#sprites);
      }
    });
  }

  #putSprites(frame: Frame, { area }: Projection): void {
    const { environment, marks } = frame;
    const { world, declarations } = environment;
    const putLayer = (lookOf: LookOf): void =>
      forEachCell(world, area, (cell, x, y) => {
        const look = lookOf(cell);
        if (look) this.#sprites.put(look, x, y);
      });

    declarations.layers.under.forEach(putLayer);
    this.creatures.draw(frame, area, this.#sprites);
    this.#actors.draw(frame, this.#sprites);
    declarations.layers.over.forEach(putLayer);
    if (marks.lens) {
      const { Neighbors } = world.components;
      putLayer((cell) => (shownFate(environment, cell) === 'birth' ? { sprite: EGG } : undefined));
      putLayer((cell) => {
        if (shownFate(environment, cell) !== 'empty') return { sprite: BADGES[Neighbors[cell]] };
        return Neighbors[cell] > 0 ? { sprite: NUMBERS[Neighbors[cell]] } : undefined;
      });
    }
    if (marks.ghost) {
      const { cells, at } = marks.ghost;
      const inView = cells.clip({ ...area, x: area.x - at.x, y: area.y - at.y });
      for (const [x, y] of inView) this.#sprites.put({ alpha: 0.55, scale: BODY }, at.x + x, at.y + y);
    }
  }
}
