import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parsePattern } from '../../formats/parse-pattern.ts';
import { WELL_KNOWN, type WellKnownPattern } from '../../formats/well-known.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { urlOf } from '../../view/sprites/art.ts';
import { Button } from '../panels/buttons.tsx';
import { useListener } from '../panels/live.ts';
import type { Dialogs } from './dialogs.tsx';

const HEADINGS: Record<WellKnownPattern['kind'], string> = {
  'still life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
  methuselah: 'Methuselahs',
  growth: 'Endless growth',
};

const CARDS = WELL_KNOWN.map((entry) => {
  const { name, kind, discoverer, description, rle } = entry;
  const pattern = parsePattern(rle);
  const words = plain([name, kind, HEADINGS[kind], discoverer, description].join(' '));
  return { ...entry, pattern, words, image: thumbnail(pattern) };
});

/** The well-known patterns, by kind and searchable. */
export function openLibrary(dialogs: Dialogs, onChoice: (pattern: Pattern) => void): void {
  const choose = (pattern: Pattern): void => {
    dialogs.close();
    onChoice(pattern);
  };
  dialogs.open({ title: 'Patterns', wide: true, content: <Library choose={choose} /> });
}

function Library({ choose }: { choose: (pattern: Pattern) => void }): JSX.Element {
  const [search, setSearch] = useState('');
  const terms = plain(search).split(' ');
  const found = CARDS.filter(({ words }) => terms.every((term) => words.includes(term)));
  const sections = Object.entries(HEADINGS).map(([kind, heading]) => {
    const cards = found
      .filter((card) => card.kind === kind)
      .map(({ name, discoverer, description, pattern, image }) => (
        <Button key={name} onPress={() => choose(pattern)}>
          <img src={image} alt="" />
          <span>
            <strong>{name}</strong>
            {discoverer && <small>{discoverer}</small>}
            <span>{description}</span>
          </span>
        </Button>
      ));
    return (
      <section key={kind} hidden={cards.length === 0}>
        <h3>{heading}</h3>
        <div>{cards}</div>
      </section>
    );
  });
  return (
    <>
      <input
        type="search"
        placeholder="Search by name, kind or discoverer"
        aria-label="Search"
        // On a phone, the keyboard would cover the patterns.
        data-first={matchMedia('(pointer: fine)').matches || undefined}
        onInput={useListener((event) => setSearch((event.target as HTMLInputElement).value))}
      />
      <p class="lf-hint" role="status">
        {found.length === 0
          ? 'No pattern matches.'
          : `${found.length} of ${CARDS.length} patterns. The facts are from LifeWiki.`}
      </p>
      <div class="lf-library">{sections}</div>
    </>
  );
}

function thumbnail(pattern: Pattern): string {
  const { x = 0, y = 0, width = 1, height = 1 } = pattern.bounds ?? {};
  const side = Math.max(width, height, 4) * 1.25;
  const dots = Array.from(pattern.cells(), ([cx, cy]) => `M${cx - x + 0.5} ${cy - y + 0.5}h0`).join('');
  const box = [(width - side) / 2, (height - side) / 2, side, side].join(' ');
  const stroke = `stroke="#0b8571" stroke-linecap="round" stroke-width="${Math.max(0.92, side / 70)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"><path ${stroke} d="${dots}"/></svg>`;
  return urlOf(svg);
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}
