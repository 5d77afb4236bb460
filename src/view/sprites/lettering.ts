import type Phaser from 'phaser';

/** Past this many textures, those that the last frame did not show are let go. */
const MOST_KEPT = 200;
const LONGEST_SIDE = 2048;
const TALLEST_LINE = 256;

/** Numbers the textures of every board. */
let count = 0;

interface Words {
  readonly texture: Phaser.Textures.Texture;
  /** The size at which to show it, in the canvas's pixels. */
  readonly width: number;
  readonly height: number;
  isShown: boolean;
}

/** Turns the text of looks into textures, pixel for pixel as they are shown. */
export class Lettering {
  readonly #manager: Phaser.Textures.TextureManager;
  readonly #made = new Map<string, Words>();

  constructor(manager: Phaser.Textures.TextureManager) {
    this.#manager = manager;
  }

  /** The texture of some text whose lines are `line` pixels high. */
  get(text: string, line: number, color: number): Words | undefined {
    const key = `${line} ${color} ${text}`;
    let words = this.#made.get(key);
    if (!words) {
      const { canvas, zoom } = paint(text.split('\n'), line, color);
      const texture = this.#manager.addCanvas(`lifefield-text-${count++}`, canvas);
      if (!texture) return undefined;
      words = { texture, width: canvas.width * zoom, height: canvas.height * zoom, isShown: true };
      this.#made.set(key, words);
    }
    words.isShown = true;
    return words;
  }

  /** Call it before each frame. */
  tidy(): void {
    for (const [key, words] of this.#made) {
      if (!words.isShown && this.#made.size > MOST_KEPT) {
        this.#manager.remove(words.texture);
        this.#made.delete(key);
      }
      words.isShown = false;
    }
  }

  clear(): void {
    for (const { texture } of this.#made.values()) this.#manager.remove(texture);
    this.#made.clear();
  }
}

/** Text that would be too large for a texture is painted smaller, and `zoom` makes up for that. */
function paint(lines: string[], line: number, color: number): { canvas: HTMLCanvasElement; zoom: number } {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return { canvas, zoom: 1 };
  const fontOf = (pixels: number): string => `bold ${0.8 * pixels}px system-ui, sans-serif`;
  context.font = fontOf(line);
  const width = Math.max(...lines.map((each) => context.measureText(each).width)) + line / 2;
  const height = line * (lines.length + 0.25);
  const zoom = Math.max(1, line / TALLEST_LINE, width / LONGEST_SIDE, height / LONGEST_SIDE);
  [canvas.width, canvas.height] = [Math.ceil(width / zoom), Math.ceil(height / zoom)];
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  Object.assign(context, {
    font: fontOf(line / zoom),
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: Math.max(2, line / zoom / 6),
    fillStyle: `rgb(${red} ${green} ${blue})`,
    // Whatever the ground, either the letters or their outline stands out from it.
    strokeStyle: 0.3 * red + 0.6 * green + 0.1 * blue < 110 ? '#fff' : '#10202f',
  });
  for (const draw of ['strokeText', 'fillText'] as const)
    lines.forEach((each, i) => context[draw](each, canvas.width / 2, Math.round((line * (i + 0.9)) / zoom)));
  return { canvas, zoom };
}
