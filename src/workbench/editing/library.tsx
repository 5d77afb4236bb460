import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parsePattern } from '../../formats/parse-pattern.ts';
import { findWellKnown, namesOf, WELL_KNOWN, type WellKnownPattern } from '../../formats/well-known.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { Dialogs } from '../../page/dialogs/dialogs.ts';
import { openDialog } from '../../page/dialogs/modal.tsx';
import { Button } from '../../page/panels/buttons.tsx';
import { useListener } from '../../page/panels/live.ts';
import { thumbnail } from '../../view/sprites/thumbnail.ts';
import { Card } from '../card.tsx';

const HEADINGS: Record<WellKnownPattern['kind'], string> = {
  'still life': 'Still lifes',
  oscillator: 'Oscillators',
  spaceship: 'Spaceships',
  gun: 'Guns',
  methuselah: 'Methuselahs',
  growth: 'Endless growth',
};

const CARDS = WELL_KNOWN.map((entry) => {
  const { kind, discoverer, description, rle } = entry;
  const pattern = parsePattern(rle);
  const words = plain(
    [entry.name, ...namesOf(entry), kind, HEADINGS[kind], discoverer, description].join(' '),
  );
  return { ...entry, pattern, words, image: thumbnail(pattern.cellSet) };
});

/** The well-known patterns, by kind and searchable. */
export function openLibrary(dialogs: Dialogs, onChoice: (pattern: Pattern) => void): void {
  const choose = (pattern: Pattern): void => {
    dialogs.close();
    onChoice(pattern);
  };
  openDialog(dialogs, { title: 'Patterns', wide: true, content: <Library choose={choose} /> });
}

function Library({ choose }: { choose: (pattern: Pattern) => void }): JSX.Element {
  const [search, setSearch] = useState('');
  const terms = plain(search).split(' ');
  const found = CARDS.filter(({ words }) => terms.every((term) => words.includes(term)));
  const onKeyDown = useListener((event: KeyboardEvent) => {
    if (event.key !== 'Enter' || search.trim() === '') return;
    // The pattern of that very name comes first, and then one whose name has the first word in it.
    const best =
      found.find(({ id }) => id === findWellKnown(search)?.id) ??
      found.find(({ name }) => plain(name).includes(terms[0])) ??
      found[0];
    if (!best) return;
    event.preventDefault();
    choose(best.pattern);
  });
  const sections = Object.entries(HEADINGS).map(([kind, heading]) => {
    const cards = found
      .filter((card) => card.kind === kind)
      .map(({ name, discoverer, description, pattern, image }) => (
        <Button key={name} onPress={() => choose(pattern)}>
          <Card image={image} title={name} subtitle={discoverer} text={description} />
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
        onKeyDown={onKeyDown}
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

/** Text as it is searched: in lower case, and without punctuation. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}
