import { guard } from '../engine/plugins/guard.ts';
import { checkPluginList } from '../engine/plugins/install.ts';
import { checkParts, type Part } from '../interfaces/parts.ts';
import type { Plugin } from '../interfaces/plugin.ts';
import { checkOptions, refuse } from '../life/arguments.ts';

/** How a game's page looks. Each color is a CSS color, such as `#102030` or `teal`. */
export interface Theme {
  /** The page, behind everything. */
  background?: string;
  text?: string;
  /** The main button, and highlights. */
  accent?: string;
  /** What the creatures stand on. */
  board?: string;
  /** The lines between cells, or false for none. */
  grid?: string | false;
  /** A CSS font family. */
  font?: string;
  /** A picture around the board: an image's URL, or SVG text. */
  scenery?: string;
}

/** How to show a game as a site of its own. Each option may be left out. */
export interface GameOptions {
  /** The heading and the tab's title. It is made from the plugin's name by default. */
  title?: string;
  /** The element that the game fills. Without one it fills the window. */
  parent?: HTMLElement;
  /** With `full`, the board fills the screen, which is the default for a game with ticks. With `panel`, a panel is beside it. */
  layout?: 'full' | 'panel';
  /** A picture for the title card: an image's URL, or SVG text. */
  art?: string;
  theme?: Theme;
  /** The engine's controls to offer. One that is left out has no key either. */
  show?: readonly Part[];
  /** The name under which the browser keeps its games and records. By default, the plugin's name and the page's folder. */
  id?: string;
  /** For a game with seats, the address of a relay, such as `wss://relay.example.com`. By default it is beside the page. */
  relay?: string;
}

/** Throws an error with the plugin's name if an option is bad. */
export function checkGameOptions(plugin: Plugin<unknown>, options: GameOptions): void {
  checkPluginList([plugin]);
  guard(plugin, 'startGame', () => {
    checkOptions('startGame', options, ['title', 'parent', 'layout', 'art', 'theme', 'show', 'id', 'relay']);
    const { title = '', layout = 'full', art = '', theme, show = [] } = options;
    checkOptions('The theme', theme, ['background', 'text', 'accent', 'board', 'grid', 'font', 'scenery']);
    if (typeof title !== 'string') refuse('title', title, 'text');
    if (layout !== 'full' && layout !== 'panel') refuse('layout', layout, '"full" or "panel"');
    if (typeof art !== 'string') refuse('art', art, "an image's URL, or SVG text");
    if (!Array.isArray(show)) refuse('value of show', show, 'an array, as in ["play", "help"]');
    if (options.relay !== undefined && !/^(wss?:|https?:|\/)/.test(options.relay))
      refuse('relay', options.relay, 'an address, as in "wss://relay.example.com"');
    checkParts(show, 'show');
  })();
}
