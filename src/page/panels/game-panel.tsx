// What the plugins put beside the board. The words come first, and the buttons keep their places at the foot.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Simulation } from '../../engine/state/simulation.ts';
import { endCommands } from '../commands/game.ts';
import type { LayoutNeeds } from '../page.ts';
import { CommandButton } from './buttons.tsx';
import { GameControls } from './game-controls.tsx';
import { gameTitle, NotesOnDemand, Statuses } from './game-words.tsx';
import { useLive } from './live.ts';

export function hasGamePanel({ registry }: Simulation): boolean {
  const { statusLines, notes, help, heldKeys, commands } = registry;
  return (
    statusLines.length + notes.length + help.length + heldKeys.length > 0 ||
    commands.some(({ when }) => when !== 'over')
  );
}

export function GamePanel(props: LayoutNeeds): JSX.Element | null {
  const { simulation, surface, commands, skin } = props;
  const title = gameTitle(props);
  // A level of another size has a new world, for which all this has been declared again.
  const { notes, help } = useLive(() => simulation.registry, Object.is) ?? simulation.registry;
  const result = useLive(() => simulation.play.result) ?? null;
  const panel = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  // The button that has the focus may go when a game ends or starts again. The board then takes it, so that keys work.
  useLayoutEffect(() => {
    const lost = focused !== document.body && focused?.isConnected === false;
    if (lost || panel.current?.contains(focused)) surface.focusBoard();
  }, [result]);
  if (!hasGamePanel(simulation) && result === null) return null;
  return (
    <section class="lf-game" aria-label={title} ref={panel}>
      <div class="lf-words" tabIndex={0} role="group" aria-label="About the game">
        {title !== skin.title && <h2>{title}</h2>}
        <Statuses simulation={simulation} />
        {notes.length > 0 && <NotesOnDemand {...props} notes={notes} />}
        {/* A game with notes explains itself as it goes, and leaves the rest to Help. */}
        {notes.length === 0 && help.map((paragraph, i) => <p key={i}>{paragraph}</p>)}
      </div>
      {result !== null && <EndCard key={result} {...props} result={result} />}
      <GameControls commands={commands} />
    </section>
  );
}

function EndCard({ runner, commands, messages, result }: LayoutNeeds & { result: string }): JSX.Element {
  useLayoutEffect(() => messages.announce(result), []);
  const offered = useLive(() => endCommands(runner, commands)) ?? [];
  return (
    <div class="lf-end">
      <h2 data-testid="result">{result}</h2>
      <div class="lf-offers">
        {offered.map((command) => (
          <CommandButton key={command.name} command={command} commands={commands} face={command.icon} />
        ))}
      </div>
    </div>
  );
}
