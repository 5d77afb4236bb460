import Phaser from 'phaser';
import type { Frame } from '../frame.ts';
import { Texels } from './texels.ts';

/** The zoomed-out board as one texture. */
export class Overview {
  readonly #texture: Phaser.Textures.CanvasTexture;
  readonly #image: Phaser.GameObjects.Image;
  readonly #texels = new Texels();

  constructor(scene: Phaser.Scene, depth: number) {
    const texture = scene.textures.createCanvas('lifefield-overview', 1, 1);
    if (!texture) throw new Error('The browser would not make a canvas for the board.');
    this.#texture = texture;
    texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    this.#image = scene.add.image(0, 0, texture).setOrigin(0).setDepth(depth);
  }

  hide(): void {
    this.#image.visible = false;
  }

  draw(frame: Frame): void {
    const { pixels, left, top, side } = this.#texels.paint(frame);
    const texture = this.#texture;
    if (texture.width !== pixels.width || texture.height !== pixels.height)
      texture.setSize(pixels.width, pixels.height);
    this.#upload(pixels);
    this.#image.setTexture(texture.key).setScale(side).setPosition(left, top).setVisible(true);
  }

  #upload(pixels: ImageData): void {
    const { data, width, height } = pixels;
    const [{ glTexture, renderer }] = this.#texture.source;
    if (!glTexture || !('gl' in renderer)) return this.#texture.context.putImageData(pixels, 0, 0);
    // Through the canvas, each frame would be converted and sent twice, once more to set the filter again.
    // These bytes go as they are: every texel is opaque or all zero, and the image does the flipping.
    const { CLAMP_TO_EDGE: edge, NEAREST, RGBA } = renderer.gl;
    glTexture.pma = false;
    glTexture.update(new Uint8Array(data.buffer), width, height, false, edge, edge, NEAREST, NEAREST, RGBA);
    this.#image.flipY = true;
  }
}
