import { countNeighbors } from '../ecs/systems/count-neighbors.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { listOf, type Looks } from '../interfaces/looks.ts';
import { showsSprites, type Frame } from '../view/frame.ts';
import { Creatures } from '../view/layers/creatures.ts';
import { drawJoins } from '../workbench/layers/joins.ts';
import { drawPane } from '../view/layers/pane.ts';
import { Texels } from '../view/layers/texels.ts';
import { closeUp } from '../workbench/layers/peephole.ts';
import { CREATURES } from '../view/sprites/art.ts';
import { NO_TINT, Textures } from '../view/sprites/textures.ts';
import { CanvasGraphics } from './canvas-graphics.ts';
import { element } from './elements.ts';

/** Draws the scene's own layers on a plain canvas. */
export class CanvasBoard {
  readonly canvas = element('canvas', { role: 'img', 'aria-label': 'A board of the Game of Life' });
  readonly #context = contextOf(this.canvas);
  readonly #graphics = new CanvasGraphics(this.#context);
  readonly #creatures = new Creatures();
  readonly #texels = new Texels();
  readonly #overview = contextOf(element('canvas'));
  readonly #textures: Textures<HTMLCanvasElement>;
  /** A page's Content-Security-Policy may forbid the sprites. Its boards then have squares for creatures. */
  #hasSprites = true;

  /** `onLoad` hears when there is more to draw. */
  constructor({ registry }: Simulation, onLoad: () => void) {
    const store = { addCanvas: (_name: string, canvas: HTMLCanvasElement) => canvas, remove() {} };
    this.#textures = new Textures(store, (error) => {
      if (error) this.#hasSprites = false;
      onLoad();
    });
    void this.#textures.preload(registry);
  }

  draw(whole: Frame): void {
    const isClose = this.#hasSprites && showsSprites(whole);
    const frame = isClose ? closeUp(whole) : whole;
    const { width, height, ratio } = frame.camera;
    resize(this.canvas, Math.round(width * ratio), Math.round(height * ratio));
    drawPane(this.#graphics, frame);
    if (isClose) this.#drawCreatures(frame);
    else this.#drawOverview(frame);
    drawJoins(this.#graphics, frame);
  }

  #drawCreatures(frame: Frame): void {
    const { simulation, camera } = frame;
    const context = this.#context;
    // A tag has no plugins, so each look is one creature.
    const put = (looks: Looks, x: number, y: number, grow = 1, _squash = 0, fade = 1): void => {
      const { sprite = CREATURES.content, tint = NO_TINT, scale = 1 } = listOf(looks)[0];
      const image = this.#textures.get(sprite, camera.cellSize, tint)?.texture;
      const side = camera.cellSize * scale * grow;
      context.globalAlpha = fade;
      if (image)
        context.drawImage(image, camera.left(x + 0.5) - side / 2, camera.top(y + 0.5) - side / 2, side, side);
    };
    this.#textures.keepFor(camera.cellSize);
    // A creature's face shows its fate, which follows from its neighbors.
    countNeighbors(simulation.world);
    context.imageSmoothingEnabled = true;
    this.#creatures.draw(frame, camera.visible(simulation.world), { put });
    context.globalAlpha = 1;
  }

  #drawOverview(frame: Frame): void {
    const { pixels, left, top, side } = this.#texels.paint(frame);
    this.#creatures.forget();
    resize(this.#overview.canvas, pixels.width, pixels.height);
    this.#overview.putImageData(pixels, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(this.#overview.canvas, left, top, pixels.width * side, pixels.height * side);
  }
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser would not make a canvas for the board.');
  return context;
}

/** Setting a canvas's size allocates it afresh, even if that is the size that it has. */
function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
