import type Phaser from 'phaser';
import { urlOf } from './art.ts';

const LARGEST_TEXTURE = 1024;
export const NO_TINT = 0xffffff;

/** Turns sprites into textures of about the size at which they are shown, so that they are sharp at any zoom. */
export class Textures {
  readonly #manager: Phaser.Textures.TextureManager;
  readonly #onLoad: (error?: Error) => void;
  readonly #images = new Map<string, HTMLImageElement | undefined>();
  readonly #made = new Map<string, Map<number, Phaser.Textures.Texture>>();
  #count = 0;

  constructor(manager: Phaser.Textures.TextureManager, onLoad: (error?: Error) => void) {
    this.#manager = manager;
    this.#onLoad = onLoad;
  }

  async load(sprite: string): Promise<void> {
    this.#images.set(sprite, undefined);
    const image = new Image();
    // Without this, an image from another host would keep the canvas from being exported.
    image.crossOrigin = 'anonymous';
    image.src = urlOf(sprite);
    try {
      await image.decode();
      this.#images.set(sprite, image);
      this.#onLoad();
    } catch {
      this.#onLoad(new Error(`The sprite "${sprite.slice(0, 60)}" could not be loaded.`));
    }
  }

  /** The texture for a sprite that is shown `pixels` wide, or nothing while its image loads. */
  get(sprite: string, pixels: number, tint: number): Phaser.Textures.Texture | undefined {
    const size = textureSize(pixels);
    const key = tint * (LARGEST_TEXTURE + 1) + size;
    const known = this.#made.get(sprite)?.get(key);
    if (known) return known;
    if (!this.#images.has(sprite)) void this.load(sprite);
    const image = this.#images.get(sprite);
    const texture = image && this.#manager.addCanvas(`lifefield-${this.#count++}`, paint(image, size, tint));
    if (texture) this.#made.set(sprite, (this.#made.get(sprite) ?? new Map()).set(key, texture));
    return texture ?? undefined;
  }

  clear(): void {
    for (const textures of this.#made.values()) textures.forEach((texture) => this.#manager.remove(texture));
    this.#made.clear();
  }
}

/** Sizes come in steps of a quarter octave, so that zooming does not paint new textures in every frame. */
export function textureSize(pixels: number): number {
  return Math.min(LARGEST_TEXTURE, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(pixels, 4)) * 4) / 4)));
}

function paint(image: HTMLImageElement, size: number, tint: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return canvas;
  const longest = Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map(
    (side) => (longest ? side / longest : 1) * size,
  );
  context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
  if (tint !== NO_TINT) {
    const pixels = context.getImageData(0, 0, size, size);
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    pixels.data.forEach((value, i) => (pixels.data[i] = (value * factors[i % 4]) / 255));
    context.putImageData(pixels, 0, 0);
  }
  return canvas;
}
