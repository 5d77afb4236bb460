import type { JSX } from 'preact';
import { formatRule } from '../life/rules/rule.ts';
import type { Cursor } from '../page/cursor.ts';
import { nameOfGrid } from '../page/dialogs/grid-name.ts';
import { useLive } from '../page/panels/live.ts';
import { usesChance } from '../session/commands.ts';
import type { Runner } from '../session/runner.ts';

const roughly = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

interface Figure {
  readonly label: string;
  readonly value: string | number;
  readonly hidden?: boolean;
  readonly note?: string;
}

/** The figures at the top. */
export function StatusBar({ runner }: { runner: Runner }): JSX.Element {
  return (
    <dl class="lf-figures">
      {useLive(() => figuresOf(runner))
        ?.filter(({ hidden }) => !hidden)
        .map(({ label, value, note }) => (
          <div key={label} class={`lf-${label.toLowerCase()}`}>
            <dt>{label}</dt>
            <dd>
              <span data-testid={label.toLowerCase()}>{label === 'Seed' ? value : grouped(value)}</span>
              <small>{note}</small>
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** Rule and edges are there only when they are not the usual ones. */
function figuresOf({ simulation, clockwork: { speed, shortfall }, running }: Runner): Figure[] {
  const { world, board, provenance, can, play } = simulation;
  const rule = formatRule(world.rule);
  const grid = nameOfGrid(world.grid);
  const reached = running && shortfall !== undefined ? ` at ${roughly.format(shortfall)}/s` : '';
  const pace =
    speed === Infinity
      ? { value: 'max', note: reached }
      : { value: speed > 10_000 ? roughly.format(speed) : speed, note: `/s${reached && `,${reached}`}` };
  return [
    { label: 'Generation', value: world.generation },
    { label: 'Population', value: board.population },
    { label: 'Speed', ...pace, hidden: !can.runClock || can.tick || play.result !== null },
    { label: 'Rule', value: rule, hidden: !can.chooseBoard || rule === 'B3/S23' },
    { label: 'Edges', value: grid, hidden: !can.chooseBoard || grid === 'dead' },
    // Once someone has drawn on it, the seed no longer deals this board.
    { label: 'Seed', value: provenance.seed, hidden: provenance.edited || !usesChance(simulation) },
  ];
}

/** A long number in groups of three digits. The gaps are only style, so that it can be copied whole. */
function grouped(value: string | number): string | number | JSX.Element[] {
  if (typeof value === 'string' || value < 100_000) return value;
  return String(value)
    .split(/(?=(?:\d{3})+$)/)
    .map((digits, i) => (
      <span key={i} class="lf-digits">
        {digits}
      </span>
    ));
}

export function Coordinates({ cursor }: { cursor: Cursor }): JSX.Element | null {
  const cell = useLive(() => cursor.pointed);
  return cell ? <p class="lf-coordinates" data-testid="cursor">{`${cell.x}, ${cell.y}`}</p> : null;
}
