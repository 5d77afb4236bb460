// The inspector's panel, and the mark on what it has selected.
import { MousePointerClick, StepBack, StepForward } from 'lucide';
import { createPortal, type ComponentChildren, type JSX } from 'preact';
import { formatCount } from '../../life/limits.ts';
import type { Page } from '../../page/page.ts';
import { CloseButton, CommandButton } from '../../page/panels/buttons.tsx';
import { addIcons } from '../../page/panels/icons.tsx';
import { useLive } from '../../page/panels/live.ts';
import { TimelineSlider } from '../../page/replay/timeline-slider.tsx';
import { isTextBox } from '../../page/surface.ts';
import { inGroup, type Command } from '../../session/commands.ts';
import type { TimeTravel } from '../loop/time-travel.ts';
import type { Inspection } from './inspection.ts';
import styles from './inspector.css?inline';
import { actorsNode, dataNode, selectedNode, type Branch } from './nodes.ts';
import { placeOf } from './picking.ts';
import { timingsOf } from './timing.ts';
import { Children } from './tree.tsx';

interface Props {
  readonly page: Page;
  readonly inspection: Inspection;
  readonly travel: TimeTravel;
}

addIcons({ 'tick-back': StepBack, 'tick-on': StepForward, 'clicks-select': MousePointerClick });

export function Inspector(props: Props): JSX.Element | undefined {
  return useLive(() => props.inspection.isOpen) ? <Panel {...props} /> : undefined;
}

function Panel(props: Props): JSX.Element {
  const { page, inspection, travel } = props;
  const { simulation, commands, surface } = page;
  const [back, play, on, ...tools] = commandsOf(props);
  const button = (command: Command): JSX.Element => (
    <CommandButton key={command.name} command={command} commands={commands} />
  );
  const tree = (title: string, opens: number, find: () => Branch): JSX.Element => (
    <Section title={title}>
      <Children inspection={inspection} find={find} at={title} opens={opens} />
    </Section>
  );
  function onKeyDown(event: KeyboardEvent): void {
    if (!isTextBox(event.target)) return;
    // A game's own scene may listen to keys too.
    event.stopPropagation();
    if (event.key === 'F2') inspection.toggle();
    if (event.key === ' ' && (event.target as HTMLInputElement).type === 'range') commands.press(play, true);
  }
  /** The focus goes back to the board, or a game's Space would press the button again. */
  function onClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && (target as Element).closest('button')) surface.focusBoard();
  }
  return (
    <aside
      class="lf-inspector"
      data-testid="inspector"
      aria-label="Inspector"
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <style>{styles}</style>
      <div class="lf-tools">
        {!useLive(() => travel.isBarred) && (
          <>
            <div class="lf-time">{[back, ...(simulation.can.runClock ? [play] : []), on].map(button)}</div>
            <TimelineSlider
              read={() => ({ ...travel.place, words: momentOf(props) })}
              onSeek={(step) => page.messages.attempt(() => travel.seek(step))}
            />
          </>
        )}
        {tools.map(button)}
        <CloseButton label="Close" onPress={() => inspection.toggle()} />
      </div>
      <div class="lf-trees">
        <Selected {...props} />
        {tree('Resources', 1, () => dataNode(simulation.resources.values, '', false))}
        {tree('Records', 1, () => dataNode(simulation.records.values, '', true))}
        {tree('Actors', 1, () => actorsNode(simulation))}
        <Systems {...props} />
      </div>
      {createPortal(<Mark {...props} />, surface.board)}
    </aside>
  );
}

function commandsOf({ page: { runner, simulation }, inspection, travel }: Props): Command[] {
  const unit = simulation.can.tick ? 'tick' : 'step';
  return inGroup('', [
    {
      name: 'tick-back',
      label: `Previous ${unit}`,
      keys: [],
      enabled: () => travel.place.at > 0,
      run: () => travel.step(-1),
    },
    {
      name: 'go-on',
      get label() {
        return runner.running ? 'Pause' : 'Play';
      },
      get icon() {
        return runner.running ? 'pause' : 'play';
      },
      keys: [],
      run: () => (runner.running ? runner.pause() : runner.resume()),
    },
    { name: 'tick-on', label: `Next ${unit}`, keys: [], run: () => travel.step(1) },
    {
      name: 'clicks-select',
      label: 'Clicks select',
      keys: [],
      pressed: () => inspection.view.clicksSelect,
      run: () => inspection.show({ clicksSelect: !inspection.view.clicksSelect }),
    },
    {
      name: 'undo-edit',
      label: 'Undo edit',
      icon: 'undo',
      keys: [],
      enabled: () => inspection.canUndo,
      run: () => inspection.undo(),
    },
  ]);
}

function momentOf({ page: { simulation }, travel }: Props): string {
  const { can, world } = simulation;
  return can.tick ? `Tick ${formatCount(world.tick)}` : `Step ${formatCount(travel.place.at)}`;
}

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Selected({ page: { simulation }, inspection }: Props): JSX.Element {
  const selection = useLive(() => inspection.view.selection);
  const isGone = useLive(() => selection && !placeOf(simulation.world, selection));
  const name =
    selection &&
    ('actor' in selection ? `Actor #${selection.actor}` : `Cell (${selection.x}, ${selection.y})`);
  return (
    <Section title="Selected">
      <p>{name ? `${name}${isGone ? ' is gone.' : ''}` : 'Click an actor or a cell.'}</p>
      {selection && !isGone && (
        <Children
          key={name}
          inspection={inspection}
          find={() => selectedNode(simulation, selection)}
          at="Selected"
          opens={1}
        />
      )}
    </Section>
  );
}

function Systems({ page: { simulation } }: Props): JSX.Element {
  const rows = useLive(() =>
    timingsOf(simulation.world).map(({ name, phase, mean }) => [
      name,
      phase,
      mean === undefined ? '–' : `${mean.toFixed(3)} ms`,
    ]),
  );
  return (
    <Section title="Systems">
      <table>
        <tbody>
          {rows?.map((row, i) => (
            <tr key={i}>
              {row.map((text, column) => (
                <td key={column}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function Mark({ page: { simulation, camera }, inspection }: Props): JSX.Element | undefined {
  const style = useLive(() => {
    const { selection } = inspection.view;
    const place = selection && placeOf(simulation.world, selection);
    if (!place) return undefined;
    const [left, top] = [camera.left(place.x + 0.5) / camera.ratio, camera.top(place.y + 0.5) / camera.ratio];
    const isActor = 'actor' in selection;
    const width = Math.max(12, camera.scale * (isActor ? 1.8 : 1));
    return { left: `${left}px`, top: `${top}px`, width: `${width}px`, borderRadius: isActor ? '50%' : '2px' };
  });
  return style && <div class="lf-selected" data-testid="selected" style={style} />;
}
