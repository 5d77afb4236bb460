import Phaser from 'phaser';
import type { Environment } from '../engine/environment.ts';
import type { Look } from '../engine/plugin.ts';
import type { Bounds } from '../life/cell-set.ts';
import { COLORS } from './art.ts';
import { forEachCell, forEachStretch } from './cells-in-view.ts';
import type { Frame, Projection } from './frame.ts';
import { styledLook } from './looks.ts';

const UNTINTED_LAYER = 0x8696a7;

/** The zoomed-out board as one texture, with a texel for each cell or, further out, for each square block of cells. */
export class Overview {
  readonly #texture: Phaser.Textures.CanvasTexture;
  readonly #image: Phaser.GameObjects.Image;
  #pixels = new ImageData(1, 1);

  constructor(scene: Phaser.Scene, depth: number) {
    const texture = scene.textures.createCanvas('lifefield-overview', 1, 1);
    if (!texture) throw new Error('The browser would not make a canvas for the board.');
    this.#texture = texture;
    this.#image = scene.add.image(0, 0, texture).setOrigin(0).setDepth(depth);
  }

  hide(): void {
    this.#image.visible = false;
  }

  draw({ environment, viewport }: Frame, projection: Projection): void {
    // A texel is never smaller than a pixel, so a lone glider cannot fall between two.
    const shift = Math.max(0, Math.ceil(-Math.log2(viewport.scale)));
    const block = 2 ** shift;
    const { area } = projection;
    const [x, y] = [Math.floor(area.x / block), Math.floor(area.y / block)];
    const width = Math.max(1, Math.ceil((area.x + area.width) / block) - x);
    const height = Math.max(1, Math.ceil((area.y + area.height) / block) - y);
    if (this.#pixels.width !== width || this.#pixels.height !== height) {
      this.#pixels = new ImageData(width, height);
      this.#texture.setSize(width, height);
    }

    const texels = new Uint32Array(this.#pixels.data.buffer).fill(0);
    paintCreatures(environment, area, shift, { x, y, width, height }, texels);
    paintLooks(environment, area, (cellX, cellY, color) => {
      texels[((cellY >> shift) - y) * width + (cellX >> shift) - x] = texel(color, 255);
    });
    this.#texture.context.putImageData(this.#pixels, 0, 0);
    this.#texture.refresh();
    // A refresh resets the filter.
    this.#texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    this.#image.setTexture(this.#texture.key).setScale(projection.size * block);
    this.#image.setPosition(projection.left(x * block), projection.top(y * block)).setVisible(true);
  }
}

function paintCreatures(
  { world }: Environment,
  area: Bounds,
  shift: number,
  blocks: Bounds,
  texels: Uint32Array,
): void {
  const { Occupied } = world.components;
  const color = texel(COLORS.creature, 255);
  // No branch on Occupied: on a random board the processor would guess it wrong half of the time.
  forEachStretch(world, area, 'inhabited', (first, x, y, length) => {
    const row = ((y >> shift) - blocks.y) * blocks.width - blocks.x;
    if (shift === 0) for (let i = 0; i < length; i++) texels[row + x + i] = -Occupied[first + i] & color;
    else for (let i = 0; i < length; i++) texels[row + ((x + i) >> shift)] += Occupied[first + i];
  });
  if (shift === 0) return;
  // A block with any life in it is plain to see, and a fuller one is darker.
  const shades = Uint32Array.of(0, texel(COLORS.creature, 170), texel(COLORS.creature, 215), color);
  for (let i = 0; i < texels.length; i++) texels[i] = shades[Math.min(texels[i], 3)];
}

/** There is no room for the plugins' sprites, but their tints still show. */
function paintLooks(
  environment: Environment,
  area: Bounds,
  paint: (x: number, y: number, color: number) => void,
): void {
  const { world, declarations } = environment;
  const { under, over } = declarations.layers;
  if (declarations.creatureLooks.length + under.length + over.length === 0) return;
  const colorOf = (look: Look | undefined): number | undefined => look && (look.tint ?? UNTINTED_LAYER);
  forEachCell(world, area, (cell, x, y) => {
    let color: number | undefined;
    for (const lookOf of under) color = colorOf(lookOf(cell)) ?? color;
    if (world.components.Occupied[cell]) color = styledLook(environment, cell)?.tint ?? COLORS.creature;
    for (const lookOf of over) color = colorOf(lookOf(cell)) ?? color;
    if (color !== undefined) paint(x, y, color);
  });
}

/** An ImageData's red, green, blue and alpha bytes as one little-endian word. */
function texel(color: number, alpha: number): number {
  return (alpha << 24) | ((color & 255) << 16) | (color & 0xff00) | (color >> 16);
}
