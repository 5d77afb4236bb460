// A game needs keys, room and storage, all of which are the page's. So its tag is a card that leads to it.
import { titleOf } from '../session/title.ts';
import { refuse } from '../life/arguments.ts';
import { urlOf } from '../view/sprites/art.ts';
import { element, siteLink } from './elements.ts';
import type { Tag } from './tag.ts';

const files = import.meta.glob<string>('../games/*/{icon.svg,about.txt}', {
  import: 'default',
  query: '?raw',
  eager: true,
});
const GAMES = Object.keys(import.meta.glob('../games/*/index.ts')).map((path) => path.split('/')[2]);

export function gameCard({ home, parameters }: Tag): HTMLElement {
  const game = parameters.get('game') ?? '';
  if (!GAMES.includes(game)) refuse('game', game, `one of ${GAMES.join(', ')}`);
  const [icon, about = ''] = ['icon.svg', 'about.txt'].map((name) => files[`../games/${game}/${name}`]);
  const link = siteLink(home, `?${parameters}`, `Open ${titleOf(game)}`);
  link.className = 'primary';
  const picture = icon ? element('img', { src: urlOf(icon), alt: '' }) : '';
  return element('div', { class: 'game' }, picture, element('span', {}, about), link);
}
