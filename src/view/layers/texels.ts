import { statesIn } from '../../ecs/states.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { listOf, type Looks } from '../../interfaces/looks.ts';
import { countBits, type Bounds, type CellSet } from '../../life/cells/cell-set.ts';
import { isTree } from '../../life/cells/cells.ts';
import { clamp } from '../camera.ts';
import type { Frame } from '../frame.ts';
import { COLORS } from '../sprites/art.ts';
import { isWriting, styledLook } from '../sprites/looks.ts';
import { lookOfState } from '../sprites/state-looks.ts';
import { forEachCell } from './cells-in-view.ts';

const UNTINTED_LAYER = 0x8696a7;
const BIT_COUNTS = Uint8Array.from({ length: 256 }, (_, byte) => countBits(byte));
const CELL_SHADES = Uint32Array.of(0, texel(COLORS.creature));
/** By the number of creatures in it: a block with any is plain to see, and a fuller one is darker. */
const BLOCK_SHADES = Uint32Array.from(
  BIT_COUNTS,
  (_, count) => count && texel([0x4fa99c, 0x2c9786][count - 1] ?? COLORS.creature),
);

/** A picture of the cells in view, and where on the canvas it goes. Each texel is `side` of the canvas's pixels wide. */
interface Picture {
  readonly pixels: ImageData;
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** Paints the zoomed-out board, with a texel for each cell or, further out, for each square block of cells. */
export class Texels {
  #pixels = new ImageData(1, 1);

  paint({ simulation, camera }: Frame): Picture {
    // A texel is never smaller than a pixel, so a lone glider cannot fall between two.
    const shift = Math.max(0, Math.ceil(-Math.log2(camera.scale)));
    const block = 2 ** shift;
    const area = camera.visible(simulation.world);
    const [x, y] = [Math.floor(area.x / block), Math.floor(area.y / block)];
    const width = Math.max(1, Math.ceil((area.x + area.width) / block) - x);
    const height = Math.max(1, Math.ceil((area.y + area.height) / block) - y);
    if (this.#pixels.width !== width || this.#pixels.height !== height)
      this.#pixels = new ImageData(width, height);

    const texels = new Uint32Array(this.#pixels.data.buffer).fill(0);
    const { cells } = simulation.board;
    const blocks = { x, y, width, height };
    // JavaScript would read `>> 32` as `>> 0`. An entity's coordinates have 32 bits, so 31 gives the same block.
    const safeShift = Math.min(shift, 31);
    const hasStates = simulation.world.rule.states > 2;
    if (isTree(cells)) cells.countBlocks(shift, blocks, texels);
    else if (hasStates) paintStates(simulation, cells, safeShift, blocks, texels);
    else countCreatures(cells, safeShift, blocks, texels);
    if (!hasStates) shade(texels, shift === 0 ? CELL_SHADES : BLOCK_SHADES);
    paintLooks(simulation, area, (cellX, cellY, color) => {
      texels[((cellY >> safeShift) - y) * width + (cellX >> safeShift) - x] = texel(color);
    });
    return {
      pixels: this.#pixels,
      left: camera.left(x * block),
      top: camera.top(y * block),
      side: camera.cellSize * block,
    };
  }
}

/** Counts the creatures in each block. It reads cells packed 32 to a word, as undo's snapshot has usually just left them. */
function countCreatures({ words }: CellSet, shift: number, blocks: Bounds, texels: Uint32Array): void {
  const step = Math.min(8, 2 ** shift);
  const mask = 2 ** step - 1;
  const [left, right] = [blocks.x * 2 ** shift, (blocks.x + blocks.width) * 2 ** shift];
  for (let i = 0; i < words.length; i += 3) {
    const x = words[i];
    const y = (words[i + 1] >> shift) - blocks.y;
    if (y < 0 || y >= blocks.height) continue;
    const bits = words[i + 2];
    const row = y * blocks.width - blocks.x;
    for (let bit = clamp(left - x, 0, 32) | 0, end = clamp(right - x, 0, 32) | 0; bit < end; bit += step) {
      texels[row + ((x + bit) >> shift)] += BIT_COUNTS[(bits >>> bit) & mask];
    }
  }
}

/** Turns counts into colors. */
function shade(texels: Uint32Array, shades: Uint32Array): void {
  for (let i = 0; i < texels.length; i++) texels[i] = shades[texels[i] < 255 ? texels[i] : 255];
}

/** Each texel has the color of the lowest state in it, so that the living show among the dying. */
function paintStates(
  simulation: Simulation,
  cells: CellSet,
  shift: number,
  blocks: Bounds,
  texels: Uint32Array,
): void {
  cells.forEach((cellX, cellY, state) => {
    const [x, y] = [(cellX >> shift) - blocks.x, (cellY >> shift) - blocks.y];
    const at = y * blocks.width + x;
    if (x >= 0 && y >= 0 && x < blocks.width && y < blocks.height)
      texels[at] = Math.min(texels[at] || state, state);
  });
  const shades = Uint32Array.from(
    { length: simulation.world.rule.states },
    (_, state) => state && texel(colorOf(lookOfState(simulation, state), COLORS.creature) ?? COLORS.creature),
  );
  shade(texels, shades);
}

/** There is no room for the plugins' sprites, but their tints still show. */
function paintLooks(
  simulation: Simulation,
  area: Bounds,
  paint: (x: number, y: number, color: number) => void,
): void {
  const { world, registry } = simulation;
  const { under, over } = registry.layers;
  if (registry.creatureLooks.length + under.length + over.length === 0) return;
  forEachCell(world, area, (cell, x, y) => {
    let color: number | undefined;
    for (const lookOf of under) color = colorOf(lookOf(cell)) ?? color;
    if (statesIn(world)[cell])
      color = colorOf(styledLook(simulation, cell), COLORS.creature) ?? COLORS.creature;
    for (const lookOf of over) color = colorOf(lookOf(cell)) ?? color;
    if (color !== undefined) paint(x, y, color);
  });
}

/** The color of the first look that is a picture, if there is one. */
function colorOf(looks: Looks | undefined, untinted = UNTINTED_LAYER): number | undefined {
  const picture = looks ? listOf(looks).find((look) => !isWriting(look)) : undefined;
  return picture && (picture.tint ?? (picture.shape ? COLORS.creature : untinted));
}

/** An opaque color as an ImageData has it: red, green, blue and alpha in one little-endian word. */
function texel(color: number): number {
  return (255 << 24) | ((color & 255) << 16) | (color & 0xff00) | (color >> 16);
}
