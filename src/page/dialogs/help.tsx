import type { JSX } from 'preact';
import type { World } from '../../ecs/world.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { WAYS } from '../../interfaces/input.ts';
import type { Stick } from '../../interfaces/controls.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Command } from '../../session/commands.ts';
import { CREATURES, urlOf } from '../../view/sprites/art.ts';
import type { CommandTable } from '../commands/table.ts';
import { padHelp } from '../gamepad/help.ts';
import { keyLabel } from '../panels/buttons.tsx';
import { Notes } from '../panels/note-card.tsx';
import { byTouch } from '../surface.ts';
import type { Dialogs } from './dialogs.ts';
import { openDialog } from './modal.tsx';
import { describeGrid, describeNeighbors, describeRule } from './rule-in-words.ts';
import EGG from '../../../assets/egg.svg?raw';
import styles from '../styles/help.css?inline';

/** Each rule with a small board, whose middle cell is the one that it speaks of. */
const LESSONS = [
  {
    name: 'Loneliness',
    text: 'A creature with fewer than two neighbors dies.',
    board: 'O........',
    middle: CREATURES.lonely,
  },
  {
    name: 'Survival',
    text: 'A creature with two or three neighbors lives on.',
    board: 'O....O.O.',
    middle: CREATURES.content,
  },
  {
    name: 'Overcrowding',
    text: 'A creature with more than three neighbors dies.',
    board: 'OO...OO.O',
    middle: CREATURES.crowded,
  },
  {
    name: 'Birth',
    text: 'An empty cell with exactly three neighbors sees a birth.',
    board: '.O.O....O',
    middle: EGG,
  },
];

const POINTER =
  'Drag to draw. To erase, start on a creature or use the right button. Hold Shift and drag to select. ' +
  'To pan, hold Alt and drag, or drag with the middle button. The wheel or a pinch zooms.';
const TOUCH =
  'Drag a finger to draw, and start on a creature to erase. Use two fingers to pan and zoom. ' +
  'The Select tool marks cells to copy or delete.';
const LOOKING =
  'Why shows how many neighbors each cell has, and explains any cell that you point at or tap. ' +
  'Identify, in the Menu, says what the board or the selection is and what will become of it.';

export function openHelp(
  dialogs: Dialogs,
  { registry, world, isGame }: Simulation,
  table: CommandTable,
): void {
  const commands = table.all;
  const offers = (wanted: string): boolean => commands.some(({ name }) => name === wanted);
  const sticks = registry.sticks.map((stick) => stickRow(stick, registry.seats.names[stick.seat ?? -1]));
  const keyed = [...sticks, ...commands.filter(({ way }) => !way)].filter(({ keys }) => keys.length > 0);
  const groups = [...new Set(keyed.map(({ group }) => group))];
  const content = (
    <div class="lf-help" tabIndex={0} role="document">
      {/* A small screen may have little room for the first note beside the board. */}
      <Notes notes={registry.notes.slice(0, 1)} />
      {registry.help.map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
      <RuleInForce world={world} />
      {offers('lens') && <p>{LOOKING}</p>}
      {offers('draw') && <p>{byTouch() ? TOUCH : POINTER}</p>}
      <div class="lf-columns">
        {groups.map((name) => (
          <KeyList key={name} name={name || 'Game'} commands={keyed.filter(({ group }) => group === name)} />
        ))}
        {isGame && <KeyList name="Gamepad" commands={padHelp(table, registry.sticks)} />}
      </div>
    </div>
  );
  openDialog(dialogs, { title: 'Help', wide: true, content });
}

function RuleInForce({ world }: { world: World }): JSX.Element {
  const opening = `${describeNeighbors(world)} ${describeGrid(world.grid)}`;
  if (world.rule.spelling !== LIFE.spelling) return <p>{`${opening} ${describeRule(world)}`}</p>;
  return (
    <>
      <p>{opening} In Conway’s Life (B3/S23), four rules turn one generation into the next.</p>
      <style>{styles}</style>
      <div class="lf-lessons">
        {LESSONS.map((lesson) => (
          <Lesson key={lesson.name} {...lesson} />
        ))}
      </div>
    </>
  );
}

function Lesson({ name, text, board, middle }: (typeof LESSONS)[number]): JSX.Element {
  const cell = (sprite: string | false): JSX.Element => (
    <span>{sprite && <img src={urlOf(sprite)} alt="" />}</span>
  );
  return (
    <section>
      <div aria-hidden="true">
        <div class="lf-small-board">
          {board.split('').map((mark, i) => cell(i === 4 ? middle : mark === 'O' && CREATURES.pale))}
        </div>
        →
        <div class="lf-small-board">
          {cell((middle === CREATURES.content || middle === EGG) && CREATURES.content)}
        </div>
      </div>
      <h3>{name}</h3>
      <p>{text}</p>
    </section>
  );
}

type Row = Pick<Command, 'name' | 'label' | 'keys' | 'group'>;

/** A stick has one line, with a set of four keys after another, as in W A S D ↑ ← ↓ →. */
function stickRow({ name, label, keys }: Stick, group = ''): Row {
  const ranked = WAYS.flatMap((way) => keys?.[way]?.map((key, rank) => ({ key, rank })) ?? []);
  return { name, label, group, keys: ranked.sort((a, b) => a.rank - b.rank).map(({ key }) => key) };
}

function KeyList({ name, commands }: { name: string; commands: readonly Omit<Row, 'group'>[] }): JSX.Element {
  const rows = commands.map(({ name: command, label, keys }) => {
    // Four arrows with Shift read better as one Shift and four arrows.
    const shifted = keys.length > 1 && keys.every((key) => key.startsWith('Shift+'));
    const shown = shifted ? ['Shift', ...keys.map((key) => key.slice('Shift+'.length))] : keys;
    return (
      <div key={command}>
        <dt>{command === 'play' ? 'Play or pause' : label}</dt>
        <dd>
          {shown.map((key) => (
            <kbd key={key}>{keyLabel(key)}</kbd>
          ))}
        </dd>
      </div>
    );
  });
  return (
    <section>
      <h3>{name}</h3>
      <dl>{rows}</dl>
    </section>
  );
}
