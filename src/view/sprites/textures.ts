import { PluginError } from '../../interfaces/errors.ts';
import type { Registry } from '../../engine/plugins/registry.ts';
import type { Look } from '../../interfaces/looks.ts';
import { CREATURES, SHAPES, urlOf } from './art.ts';

const LARGEST_TEXTURE = 1024;
export const NO_TINT = 0xffffff;

/** Numbers the textures. It is shared, since several boards in one Phaser game must not use the same name. */
let count = 0;

/** Where textures are kept: Phaser's TextureManager, or for a plain canvas, nowhere. */
interface Manager<Texture> {
  addCanvas(name: string, canvas: HTMLCanvasElement): Texture | null;
  remove(texture: Texture): unknown;
}

export interface Painted<Texture> {
  readonly texture: Texture;
  /** Whether it fills its square to the corners, and so should meet its neighbors. */
  readonly isTile: boolean;
}

/** Turns sprites into textures of about the size at which they are shown, so that they are sharp at any zoom. */
export class Textures<Texture> {
  readonly #manager: Manager<Texture>;
  readonly #onLoad: (error?: Error) => void;
  readonly #images = new Map<string, HTMLImageElement | undefined>();
  readonly #made = new Map<string, Map<number, Painted<Texture>>>();
  /** Whose each sprite is, for the error if it cannot be loaded. */
  #owners: Registry['sprites'] = new Map();
  #cellTexture = 0;

  constructor(manager: Manager<Texture>, onLoad: (error?: Error) => void) {
    this.#manager = manager;
    this.#onLoad = onLoad;
  }

  /** Loads the creatures, and each sprite that the plugins have named so far. */
  async preload({ sprites }: Registry): Promise<void> {
    this.#owners = sprites;
    const wanted = [...Object.values({ ...CREATURES, ...SHAPES }), ...sprites.keys()].filter(
      (sprite) => !this.#images.has(sprite),
    );
    await Promise.all(wanted.map((sprite) => this.#load(sprite)));
  }

  async #load(sprite: string): Promise<void> {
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
      const owner = this.#owners.get(sprite);
      const problem = `sprite "${sprite.slice(0, 60)}" could not be loaded.`;
      this.#onLoad(
        new PluginError(
          owner === undefined ? `The ${problem}` : `The plugin "${owner}" failed: its ${problem}`,
        ),
      );
    }
  }

  /** The texture for a sprite that is shown `pixels` wide, or nothing while its image loads. */
  get(
    sprite: string,
    pixels: number,
    tint: number,
    sheet?: Look['sheet'],
    frame = 0,
  ): Painted<Texture> | undefined {
    const size = textureSize(pixels);
    const key = ((sheet ? frame + 1 : 0) * (NO_TINT + 1) + tint) * (LARGEST_TEXTURE + 1) + size;
    const known = this.#made.get(sprite)?.get(key);
    if (known) return known;
    if (!this.#images.has(sprite)) void this.#load(sprite);
    const image = this.#images.get(sprite);
    const canvas = image && paint(image, size, tint, sheet, frame);
    const texture = canvas && this.#manager.addCanvas(`lifefield-${count++}`, canvas);
    if (!texture) return undefined;
    const painted = { texture, isTile: hasCorners(canvas) };
    this.#made.set(sprite, (this.#made.get(sprite) ?? new Map()).set(key, painted));
    return painted;
  }

  /** Lets go of all the textures if a cell's size calls for others. */
  keepFor(cellSize: number): void {
    if (this.#cellTexture !== textureSize(cellSize)) this.clear();
    this.#cellTexture = textureSize(cellSize);
  }

  clear(): void {
    for (const textures of this.#made.values())
      textures.forEach(({ texture }) => this.#manager.remove(texture));
    this.#made.clear();
  }
}

/** Sizes come in steps of a quarter octave, so that zooming does not paint new textures in every frame. */
function textureSize(pixels: number): number {
  return Math.min(LARGEST_TEXTURE, Math.ceil(2 ** (Math.ceil(Math.log2(Math.max(pixels, 4)) * 4) / 4)));
}

function hasCorners(canvas: HTMLCanvasElement): boolean {
  const ends = [0, canvas.width - 1];
  const alphaAt = (x: number, y: number): number =>
    canvas.getContext('2d')?.getImageData(x, y, 1, 1).data[3] ?? 0;
  return ends.every((x) => ends.every((y) => alphaAt(x, y) > 127));
}

function paint(
  image: HTMLImageElement,
  size: number,
  tint: number,
  sheet: Look['sheet'],
  frame: number,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size;
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return canvas;
  const { columns = 1, rows = 1 } = sheet ?? {};
  const sides = [image.naturalWidth / columns, image.naturalHeight / rows];
  const longest = Math.max(...sides);
  const [width, height] = sides.map((side) => (longest ? side / longest : 1) * size);
  const [left, top] = [(size - width) / 2, (size - height) / 2];
  // The whole sheet is drawn, moved so that only one frame falls within the clip. Small frames are pixel art.
  context.rect(left, top, width, height);
  context.clip();
  context.imageSmoothingEnabled = !sheet || longest >= size;
  const [column, row] = [frame % columns, Math.floor(frame / columns)];
  context.drawImage(image, left - column * width, top - row * height, width * columns, height * rows);
  if (tint !== NO_TINT) {
    const pixels = context.getImageData(0, 0, size, size);
    const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
    pixels.data.forEach((value, i) => (pixels.data[i] = (value * factors[i % 4]) / 255));
    context.putImageData(pixels, 0, 0);
  }
  return canvas;
}
