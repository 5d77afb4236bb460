// What the plugins put on the page: their status lines, buttons and help, and the end screen.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playAgain, type Command } from '../../engine/controls/commands.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Runner } from '../../engine/time/runner.ts';
import type { CommandTable } from '../commands/table.ts';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';
import { CommandButton } from './buttons.tsx';
import { useHolding } from './holding.ts';
import { Icon } from './icons.tsx';
import { useLive } from './live.ts';

interface Props {
  readonly simulation: Simulation;
  readonly commands: CommandTable;
}

export function hasGamePanel({ registry: { statusLines, help, heldKeys, commands } }: Simulation): boolean {
  return (
    statusLines.length + help.length + heldKeys.length > 0 || commands.some(({ when }) => when !== 'over')
  );
}

export function GamePanel({
  simulation,
  commands,
  title,
  titled,
}: Props & { title: string; titled: boolean }): JSX.Element | null {
  const { statusLines, help } = simulation.registry;
  const playing = commands.game.value.filter(({ when }) => when !== 'over');
  if (!hasGamePanel(simulation)) return null;
  const groups = [...new Set(playing.map(({ group }) => group))];
  return (
    <section class="lf-game" aria-label={title} tabIndex={0}>
      {titled && <h2>{title}</h2>}
      {/* By the clock, these lines would never stop talking. */}
      <div aria-live={simulation.can.runClock ? undefined : 'polite'}>
        <dl>
          {statusLines.map((line, i) => (
            <StatusLine key={i} {...line} />
          ))}
        </dl>
      </div>
      <div class="lf-controls">
        {groups.map((name) => (
          <Controls
            key={name}
            name={name}
            members={playing.filter(({ group }) => group === name)}
            commands={commands}
          />
        ))}
      </div>
      {help.map((paragraph, i) => (
        <p key={i}>{paragraph}</p>
      ))}
    </section>
  );
}

function StatusLine({
  label,
  value,
}: {
  label: string;
  value: () => string | number | undefined;
}): JSX.Element {
  const text = useLive(() => String(value() ?? '')) ?? '';
  return (
    <div class={text.length > 18 ? 'lf-long' : undefined} hidden={text === ''}>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  );
}

/** One group of buttons. With two or more arrow keys among them, they are laid out as a pad. */
function Controls(props: { name: string; members: readonly Command[]; commands: CommandTable }): JSX.Element {
  const { name, members, commands } = props;
  const isPad = members.filter(arrowOf).length >= 2;
  const middle = members.find((command) => !arrowOf(command));
  const buttons = members.map((command) => {
    const arrow = isPad ? arrowOf(command) : undefined;
    const place = isPad ? (arrow ?? (command === middle ? 'middle' : 'below')) : undefined;
    const face = command.icon ?? (arrow ? <Icon name={arrow} /> : command.label);
    return (
      <CommandButton key={command.name} command={command} commands={commands} face={face} place={place} />
    );
  });
  return (
    <div role="group" aria-label={name || undefined}>
      {name && <h3>{name}</h3>}
      <div class={isPad ? 'lf-pad' : 'lf-offers'}>
        {buttons}
        {CORNERS.map((arrows) => {
          const held = members.filter(
            (command) => command.release && arrows.includes(arrowOf(command) ?? ''),
          );
          return held.length === 2 && <Corner key={arrows.join()} place={arrows.join(' ')} held={held} />;
        })}
      </div>
    </div>
  );
}

const CORNERS = ['ArrowUp', 'ArrowDown'].flatMap((way) =>
  ['ArrowLeft', 'ArrowRight'].map((side) => [way, side]),
);

/** The corner of a pad holds both keys beside it, so that one thumb can go diagonally. */
function Corner({ place, held }: { place: string; held: readonly Command[] }): JSX.Element {
  return <span class="lf-held" data-place={place} {...useHolding(held)} />;
}

function arrowOf({ keys }: Command): string | undefined {
  return /Arrow\w+$/.exec(keys[0] ?? '')?.[0];
}

export function EndScreen(
  props: Props & { runner: Runner; surface: Surface; messages: Messages },
): JSX.Element | null {
  const { simulation, runner, surface, commands, messages } = props;
  const again = { name: 'new', label: 'Play again', keys: [], group: '', run: () => playAgain(runner) };
  const result = useLive(() => simulation.play.result) ?? null;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (result) messages.announce(result);
    card.current?.parentElement?.scrollTo(0, 0);
  }, [result]);
  // The card is about to go, and the focus would go nowhere.
  if (result === null && card.current?.contains(document.activeElement)) surface.focusBoard();
  if (result === null) return null;
  return (
    <div class="lf-end" ref={card}>
      <h2 data-testid="result">{result}</h2>
      <div class="lf-offers">
        {commands.game.value
          .filter(({ when }) => when === 'over')
          .map((command) => (
            <CommandButton
              key={command.name}
              command={command}
              commands={commands}
              face={command.icon ?? command.label}
            />
          ))}
        <CommandButton command={again} commands={commands} />
      </div>
    </div>
  );
}
