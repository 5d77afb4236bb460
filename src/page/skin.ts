import type { BoardLook } from '../interfaces/looks.ts';
import { refuse } from '../life/arguments.ts';
import type { Theme } from '../session/game-options.ts';

/** Whose page this is: its name, its colors and which controls it does without. */
export interface Skin {
  readonly title: string;
  readonly logo?: string;
  readonly scenery?: string;
  /** CSS properties for the page's element. */
  readonly style: Record<string, string>;
  /** The board's colors. A plugin's own look overrides `usual`, and `chosen` overrides the plugin's. */
  readonly board: { readonly usual: BoardLook; readonly chosen: BoardLook };
  /** The names of the commands that the page does without. */
  readonly leftOut: readonly string[];
  /** Rewrites a message for this page, so that a game's own site does not mention Lifefield. */
  reword(text: string): string;
}

/** The skin of a game that is a site of its own. Throws if a color is not one. */
export function ownSkin(title: string, theme: Theme, leftOut: readonly string[]): Skin {
  const { background = '#101c36', accent = '#4fe0c2', font, scenery, board, grid } = theme;
  const isLight = brightnessOf(colorOf('background', background)) > 0.55;
  const { text = isLight ? '#14202e' : '#f2f6fd' } = theme;
  colorOf('text', text);
  const mix = (share: number): string => `color-mix(in srgb, ${text} ${share}%, ${background})`;
  return {
    title,
    scenery,
    style: {
      '--night': background,
      '--text': text,
      '--accent': accent,
      '--on-accent': brightnessOf(colorOf('accent', accent)) > 0.55 ? '#101018' : '#fff',
      '--raised': mix(11),
      '--hover': mix(20),
      '--line': mix(28),
      '--muted': mix(78),
      'color-scheme': isLight ? 'light' : 'dark',
      ...(isLight && { '--warm': '#a85b00' }),
      ...(font && { 'font-family': font }),
    },
    board: {
      usual: { grid: 0x9db2cc },
      chosen: {
        ...(board !== undefined && { color: colorOf('board', board) }),
        ...(grid !== undefined && { grid: grid === false ? grid : colorOf('grid', grid) }),
      },
    },
    leftOut,
    reword: (message) =>
      message.replace(' "lifefield run" can run it.', '').replaceAll('Lifefield', () => title),
  };
}

/** A CSS color as a number such as 0xff0000. The browser does the reading. */
function colorOf(name: string, color: string): number {
  if (typeof color !== 'string' || !CSS.supports('color', color))
    refuse(`theme's ${name}`, color, 'a CSS color, such as "#102030" or "teal"');
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return 0;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

function brightnessOf(color: number): number {
  return (0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255)) / 255;
}
