// The games are whatever folders there are under src/games. A game's code loads only when it is chosen.
import { refuse } from '../engine/state/options.ts';
import type { Plugin } from '../engine/plugins/plugin.ts';
import { openDialog } from '../ui/dialogs/dialog.ts';
import { el } from '../ui/dom.ts';
import { titleOf } from '../ui/panels/game-panel.ts';
import type { Playfield } from '../ui/playfield.ts';
import { CREATURES, urlOf } from '../view/sprites/art.ts';

const loaders = import.meta.glob<Plugin<unknown> | undefined>('../games/*/index.ts', { import: 'default' });
const icons = import.meta.glob<string>('../games/*/icon.svg', {
  import: 'default',
  query: '?no-inline',
  eager: true,
});
const abouts = import.meta.glob<string>('../games/*/about.txt', {
  import: 'default',
  query: '?raw',
  eager: true,
});

export const GAMES = Object.keys(loaders).map((path) => path.split('/')[2]);

export async function loadGame(game: string): Promise<Plugin<unknown>> {
  if (!GAMES.includes(game)) refuse('game', game, `one of ${GAMES.join(', ')}`);
  const plugin = await loaders[`../games/${game}/index.ts`]();
  if (!plugin) throw new Error(`src/games/${game}/index.ts must export its plugin as the default.`);
  return plugin;
}

export function openGames(
  playfield: Playfield,
  current: string | undefined,
  choose: (game: string | undefined) => void,
): void {
  const card = (
    game: string | undefined,
    title: string,
    about = '',
    image = urlOf(CREATURES.content),
  ): HTMLElement =>
    el(
      'button',
      {
        type: 'button',
        'aria-current': game === current && 'true',
        onclick: () => (game === current ? dialog.close() : choose(game)),
      },
      el('img', { src: image, alt: '' }),
      el('span', {}, el('strong', {}, title), el('span', {}, about)),
    );
  const cards = GAMES.map((game) =>
    card(game, titleOf(game), abouts[`../games/${game}/about.txt`], icons[`../games/${game}/icon.svg`]),
  );
  const life = card(undefined, 'Life', 'The open playfield: watch, draw and stamp.');
  const dialog = openDialog(playfield, 'Games', 'narrow', el('div', { class: 'lf-games' }, life, ...cards));
}
