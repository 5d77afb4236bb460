// A game's title, notes and statuses, which both layouts show.
import type { JSX } from 'preact';
import type { Registry } from '../../engine/plugins/registry.ts';
import { titleOf } from '../../session/title.ts';
import type { LayoutNeeds, Page } from '../page.ts';
import { useLive, useLoaded } from './live.ts';

/** Only Lifefield's own skin has a logo. Its title is the site's, so the game's comes from the plugins. */
export function gameTitle({ simulation, skin }: LayoutNeeds): string {
  return skin.logo ? simulation.plugins.map(({ name }) => titleOf(name)).join(' and ') : skin.title;
}

/** Most games have no notes, and so never load them. */
export function NotesOnDemand(props: LayoutNeeds & Pick<Registry, 'notes'>): JSX.Element | undefined {
  const loaded = useLoaded(props, () => import('./note-card.tsx'));
  return loaded && <loaded.Notes notes={props.notes} />;
}

/** In a game with a clock these lines change all the time, so a screen reader is not told. */
export function Statuses({ simulation: { can, registry } }: Pick<Page, 'simulation'>): JSX.Element {
  return (
    <div aria-live={can.runClock ? undefined : 'polite'}>
      <dl>
        {registry.statusLines.map((line, i) => (
          <StatusLine key={i} {...line} />
        ))}
      </dl>
    </div>
  );
}

function StatusLine({ label, value }: Registry['statusLines'][number]): JSX.Element {
  const text = useLive(() => String(value() ?? '')) ?? '';
  return (
    <div class={text.length > 18 ? 'lf-long' : undefined} hidden={text === ''}>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  );
}
