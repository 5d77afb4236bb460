import Phaser from 'phaser';
import { TICKS_A_SECOND } from '../../engine/input/tick.ts';
import type { Look, Looks } from '../../interfaces/looks.ts';
import { clamp, type BoardCamera } from '../camera.ts';
import type { Frame } from '../frame.ts';
import { COLORS, CREATURES, SHAPES } from './art.ts';
import { Lettering } from './lettering.ts';
import { isWriting } from './looks.ts';
import { Sprite, SpriteBatch } from './sprite-batch.ts';
import { NO_TINT, type Painted, type Textures } from './textures.ts';

const BAR = { empty: 0x334455, full: 0x44dd66 };

/** Sprites that are handed out afresh in each frame, in the order in which they are drawn. */
export class SpritePool {
  /** What shows them, once it is added to a scene or a container. */
  readonly batch: SpriteBatch;
  readonly #textures: Textures<Phaser.Textures.Texture>;
  readonly #lettering: Lettering;
  readonly #sprites: Sprite[] = [];
  readonly #canTint: boolean;
  #camera!: BoardCamera;
  /** The time that sheets are animated by, in seconds. */
  #seconds = 0;
  #used = 0;
  #hasDepths = false;
  #last: Look & { painted?: Painted<Phaser.Textures.Texture> } = {};

  constructor(scene: Phaser.Scene, textures: Textures<Phaser.Textures.Texture>) {
    this.batch = new SpriteBatch(scene);
    this.#textures = textures;
    this.#lettering = new Lettering(scene.textures);
    this.#canTint = scene.renderer.type === Phaser.WEBGL;
  }

  /** Shows the sprites that `draw` puts, and no others. */
  fill({ simulation, camera, motion }: Frame, draw: () => void): void {
    // With ticks, an animation pauses and rewinds with the game.
    this.#seconds = simulation.can.tick ? simulation.world.tick / TICKS_A_SECOND : (motion?.now ?? 0) / 1000;
    this.#textures.keepFor(camera.cellSize);
    this.#lettering.tidy();
    this.#camera = camera;
    this.#used = 0;
    this.#hasDepths = false;
    this.#last = {};
    try {
      draw();
    } finally {
      const shown = this.#sprites.slice(0, this.#used);
      this.batch.sprites = this.#hasDepths ? shown.sort((a, b) => a.depth - b.depth) : shown;
    }
  }

  /** Puts looks on the cell (x, y). `grow`, `squash` and `fade` are for animation. Tiles, text and bars only fade. */
  put(looks: Looks | undefined, x: number, y: number, grow = 1, squash = 0, fade = 1): void {
    if (Array.isArray(looks)) for (const each of looks) this.put(each, x, y, grow, squash, fade);
    if (!looks || Array.isArray(looks)) return;
    const look = looks as Look;
    const camera = this.#camera;
    const across = camera.left(x + 0.5 + (look.offset?.x ?? 0));
    const down = camera.top(y + 0.5 + (look.offset?.y ?? 0));
    const side = camera.cellSize * (look.scale ?? 1);
    if (isWriting(look)) {
      if (typeof look.bar === 'number') this.#putBar(look, across, down, side, fade);
      else this.#putText(look, across, down, side, fade);
      return;
    }

    const last = this.#last;
    const shape = look.shape && SHAPES[look.shape];
    const tint = look.tint ?? (shape ? COLORS.creature : NO_TINT);
    const sprite = shape || (look.sprite ?? (tint === NO_TINT ? CREATURES.content : CREATURES.pale));
    // A crowd often has one look, whose texture is then looked up once.
    if (sprite !== last.sprite || look.scale !== last.scale || tint !== last.tint || look.sheet || last.sheet)
      this.#last = {
        sprite,
        scale: look.scale,
        tint,
        sheet: look.sheet,
        painted: this.#paint(sprite, look, tint),
      };
    const { painted } = this.#last;
    if (!painted) return;
    const shown = this.#take(painted.texture, look, tint, fade);
    if (painted.isTile) return placeSnugly(shown, across, down, side, side);
    // A squashed creature keeps its feet on the ground.
    const lowered = down + (camera.cellSize * squash) / 2;
    place(shown, across, lowered, side * grow * (1 + squash), side * grow * (1 - squash));
  }

  /** Lets go of all the textures. */
  clear(): void {
    this.batch.sprites = [];
    this.#textures.clear();
    this.#lettering.clear();
  }

  #putText(look: Look, x: number, y: number, line: number, fade: number): void {
    if (!(line >= 1 && line < Infinity)) return;
    const words = this.#lettering.get(String(look.text), Math.round(line), look.tint ?? NO_TINT);
    if (words) placeSnugly(this.#take(words.texture, look, NO_TINT, fade), x, y, words.width, words.height);
  }

  #putBar(look: Look, x: number, y: number, width: number, fade: number): void {
    const { cellSize, ratio } = this.#camera;
    const border = Math.round(ratio) || 1;
    const height = Math.round(Math.max(2 * border, Math.sqrt(width * cellSize) / 8));
    const inside = width - 2 * border;
    const filled = inside * clamp(look.bar || 0, 0, 1);
    const turn = Phaser.Math.DegToRad((look.angle ?? 0) + (look.flip ? 180 : 0));
    const putPart = (tint: number, length: number, thickness: number, back: number): void => {
      const painted = this.#paint(SHAPES.square, {}, tint);
      const [across, down] = [x - back * Math.cos(turn), y - back * Math.sin(turn)];
      if (painted)
        placeSnugly(this.#take(painted.texture, look, tint, fade), across, down, length, thickness);
    };
    if (inside > 0) putPart(BAR.empty, width, height + 2 * border, 0);
    if (filled > 0) putPart(look.tint ?? BAR.full, filled, height, (inside - filled) / 2);
  }

  #paint(sprite: string, look: Look, tint: number): Painted<Phaser.Textures.Texture> | undefined {
    const { scale = 1 } = look;
    // A texture that is shown at less than half its size would be jagged. A square is the same at any size.
    const cells = sprite === SHAPES.square ? 0 : scale > 0.5 ? Math.ceil(scale) : scale > 0.25 ? 0.5 : 0.25;
    // The Canvas renderer has no tints, so they are painted in, rounded so that a gradient takes few textures.
    const painted = this.#canTint ? NO_TINT : (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4);
    const sheet = sprite === look.sprite ? look.sheet : undefined;
    return this.#textures.get(
      sprite,
      this.#camera.cellSize * cells,
      painted,
      sheet,
      sheet && frameOf(look, this.#seconds),
    );
  }

  /** The next sprite, with all but its place and size. */
  #take(texture: Phaser.Textures.Texture, look: Look, tint: number, fade: number): Sprite {
    const sprite = (this.#sprites[this.#used++] ??= new Sprite());
    sprite.texture = texture;
    sprite.alpha = clamp((look.alpha ?? 1) * fade, 0, 1);
    sprite.angle = look.angle ?? 0;
    sprite.flip = Boolean(look.flip);
    sprite.tint = tint;
    sprite.depth = Number(look.depth ?? 0) || 0;
    this.#hasDepths ||= sprite.depth !== 0;
    return sprite;
  }
}

function place(sprite: Sprite, x: number, y: number, width: number, height: number): void {
  sprite.x = x;
  sprite.y = y;
  sprite.width = width;
  sprite.height = height;
}

/** Unless a sprite is aslant, its edges go on whole pixels, so that it is crisp and meets its neighbors. */
function placeSnugly(sprite: Sprite, x: number, y: number, width: number, height: number): void {
  const quarters = Math.round(sprite.angle * 1e6) / 90e6;
  if (width < 1 || !Number.isInteger(quarters)) return place(sprite, x, y, width, height);
  const isOnSide = quarters % 2 !== 0;
  const [across, down] = isOnSide ? [height / 2, width / 2] : [width / 2, height / 2];
  const [left, top] = [snap(x - across), snap(y - down)];
  const [wide, high] = [snap(x + across) - left, snap(y + down) - top];
  place(sprite, left + wide / 2, top + high / 2, isOnSide ? high : wide, isOnSide ? wide : high);
}

/** Two neighbors work out their common edge with different errors, which must not round apart at half a pixel. */
function snap(pixels: number): number {
  return Math.round(pixels + 1e-4);
}

function frameOf({ sheet, frames, fps = 8 }: Look, seconds: number): number {
  if (!sheet) return 0;
  const shown = Math.floor(Math.abs(seconds * fps));
  return frames?.length ? frames[shown % frames.length] : shown % (sheet.columns * (sheet.rows ?? 1));
}
