import { parsePattern } from '../../formats/parse-pattern.ts';
import { WELL_KNOWN, type WellKnownPattern } from '../../formats/well-known.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { urlOf } from '../../view/sprites/art.ts';
import { el, listen, show } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { offerStamp } from '../editing/stamping.ts';
import { openDialog } from './dialog.ts';

const HEADINGS: Record<WellKnownPattern['kind'], string> = {
  'still life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
  methuselah: 'Methuselahs',
  growth: 'Endless growth',
};

/** The well-known patterns, by kind and searchable. Choosing one picks it up as a stamp. */
export function openLibrary(playfield: Playfield): void {
  const sections = Object.entries(HEADINGS).map(([kind, heading]) => {
    const cards = WELL_KNOWN.filter((entry) => entry.kind === kind).map((entry) => {
      const pattern = parsePattern(entry.rle);
      const choose = (): void => {
        dialog.close();
        offerStamp(playfield, pattern);
      };
      const words = plain([entry.name, kind, heading, entry.discoverer, entry.description].join(' '));
      return { button: card(entry, pattern, choose), words };
    });
    return {
      cards,
      element: el('section', {}, el('h3', {}, heading), el('div', {}, ...cards.map(({ button }) => button))),
    };
  });

  const count = el('p', { class: 'lf-hint', role: 'status' });
  const search = el('input', {
    type: 'search',
    placeholder: 'Search by name, kind or discoverer',
    'aria-label': 'Search',
  });
  const filter = (): void => {
    const terms = plain(search.value).split(' ');
    let found = 0;
    for (const { cards, element } of sections) {
      const matches = cards.filter(({ words }) => terms.every((term) => words.includes(term)));
      for (const each of cards) show(each.button, matches.includes(each));
      show(element, matches.length > 0);
      found += matches.length;
    }
    count.textContent =
      found === 0
        ? 'No pattern matches.'
        : `${found} of ${WELL_KNOWN.length} patterns. The facts are from LifeWiki.`;
  };
  listen(search, 'input', filter);
  filter();

  const list = el('div', { class: 'lf-library' }, ...sections.map(({ element }) => element));
  const dialog = openDialog(playfield, 'Patterns', 'wide', search, count, list);
  // On a phone, the keyboard would cover the patterns.
  if (matchMedia('(pointer: fine)').matches) search.focus();
}

function card(
  { name, discoverer, description }: WellKnownPattern,
  pattern: Pattern,
  onclick: () => void,
): HTMLElement {
  const text = el(
    'span',
    {},
    el('strong', {}, name),
    discoverer && el('small', {}, discoverer),
    el('span', {}, description),
  );
  return el('button', { type: 'button', onclick }, thumbnail(pattern), text);
}

function thumbnail(pattern: Pattern): HTMLElement {
  const { x = 0, y = 0, width = 1, height = 1 } = pattern.bounds ?? {};
  const side = Math.max(width, height, 4) * 1.25;
  const dots = Array.from(pattern.cells(), ([cx, cy]) => `M${cx - x + 0.5} ${cy - y + 0.5}h0`).join('');
  const box = [(width - side) / 2, (height - side) / 2, side, side].join(' ');
  const stroke = `stroke="#0b8571" stroke-linecap="round" stroke-width="${Math.max(0.92, side / 70)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path ${stroke} d="${dots}"/></svg>`;
  return el('img', { src: urlOf(svg), alt: '' });
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}
