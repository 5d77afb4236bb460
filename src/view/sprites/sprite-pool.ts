import Phaser from 'phaser';
import { TICKS_A_SECOND } from '../../engine/input/tick.ts';
import type { Look } from '../../interfaces/plugin.ts';
import type { BoardCamera } from '../camera.ts';
import type { Frame } from '../frame.ts';
import { CREATURES } from './art.ts';
import { NO_TINT, type Textures } from './textures.ts';

/** Images that are handed out afresh in each frame, in the order in which they are drawn. */
export class SpritePool {
  readonly #layer: Phaser.GameObjects.Layer | Phaser.GameObjects.Container;
  readonly #textures: Textures<Phaser.Textures.Texture>;
  readonly #images: Phaser.GameObjects.Image[] = [];
  readonly #canTint: boolean;
  #camera!: BoardCamera;
  /** The time that sheets are animated by, in seconds. */
  #seconds = 0;
  #used = 0;

  constructor(
    layer: Phaser.GameObjects.Layer | Phaser.GameObjects.Container,
    textures: Textures<Phaser.Textures.Texture>,
  ) {
    this.#layer = layer;
    this.#textures = textures;
    this.#canTint = layer.scene.renderer.type === Phaser.WEBGL;
  }

  /** Shows the sprites that `draw` puts, and no others. */
  fill({ simulation, camera, motion }: Frame, draw: () => void): void {
    // With ticks, an animation pauses and rewinds with the game.
    this.#seconds = simulation.can.tick ? simulation.world.tick / TICKS_A_SECOND : (motion?.now ?? 0) / 1000;
    this.#textures.keepFor(camera.cellSize);
    this.#camera = camera;
    this.#used = 0;
    try {
      draw();
    } finally {
      for (let i = this.#used; i < this.#images.length; i++) this.#images[i].visible = false;
    }
  }

  /** Puts a sprite on the cell (x, y). `grow`, `squash` and `fade` are for animation. */
  put(look: Look, x: number, y: number, grow = 1, squash = 0, fade = 1): void {
    const camera = this.#camera;
    const { tint = NO_TINT, scale = 1 } = look;
    const sprite = look.sprite ?? (tint === NO_TINT ? CREATURES.content : CREATURES.pale);
    // The Canvas renderer has no tints, so they are painted in, rounded so that a gradient takes few textures.
    const painted = this.#canTint ? NO_TINT : (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4);
    const texture = this.#textures.get(
      sprite,
      camera.cellSize * Math.ceil(scale),
      painted,
      look.sheet,
      frameOf(look, this.#seconds),
    );
    if (!texture) return;

    const image = this.#images[this.#used++] ?? this.#addImage();
    if (image.texture !== texture) image.setTexture(texture.key);
    const zoom = (camera.cellSize * scale * grow) / image.width;
    // A squashed creature keeps its feet on the ground.
    image.setPosition(camera.left(x + 0.5), camera.top(y + 0.5 + squash / 2));
    image.setScale(zoom * (1 + squash), zoom * (1 - squash));
    image.alpha = (look.alpha ?? 1) * fade;
    image.angle = look.angle ?? 0;
    image.flipX = look.flip ?? false;
    image.tint = tint;
    image.visible = true;
  }

  #addImage(): Phaser.GameObjects.Image {
    const image = new Phaser.GameObjects.Image(this.#layer.scene, 0, 0, '__DEFAULT');
    this.#layer.add(image);
    this.#images.push(image);
    return image;
  }
}

function frameOf({ sheet, frames, fps = 8 }: Look, seconds: number): number {
  if (!sheet) return 0;
  const shown = Math.floor(Math.abs(seconds * fps));
  return frames?.length ? frames[shown % frames.length] : shown % (sheet.columns * (sheet.rows ?? 1));
}
