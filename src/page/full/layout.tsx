import type { JSX } from 'preact';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Command } from '../../session/commands.ts';
import type { LayoutNeeds } from '../page.ts';
import { CommandButton, keyLabel } from '../panels/buttons.tsx';
import { NotesOnDemand, Statuses } from '../panels/game-panel.tsx';
import { BoardWindow, gameTitle, Panels, Scenery } from '../panels/layout.tsx';
import { useLive } from '../panels/live.ts';
import { MessageLine } from '../panels/message-line.tsx';
import { JobBar, Toolbar } from '../panels/toolbars.tsx';
import styles from '../styles/full.css?inline';
import { Card } from './cards.tsx';
import type { Curtain } from './curtain.ts';

/** Where everything stands when the board fills the page. */
export function FullLayout(needs: LayoutNeeds & { curtain: Curtain; art?: string }): JSX.Element {
  const { simulation, runner, surface, commands, features, curtain } = needs;
  const { can, registry } = simulation;
  const card = useLive(() => curtain.card);
  const title = gameTitle(needs);
  const [pause] = commands.named('pause');
  const buttons = commands.game.filter((command) => needsButton(command, simulation));
  return (
    <div class="lf-full" data-card={card}>
      <style>{styles}</style>
      {surface.ownsPage && <h1 class="lf-unseen">{title}</h1>}
      <Scenery {...needs} />
      <BoardWindow surface={surface}>
        <div class="lf-over">
          <section class="lf-game" aria-label={title}>
            <Statuses simulation={simulation} />
            <Panels features={features} slot="top" />
            {registry.notes.length > 0 && <NotesOnDemand {...needs} notes={registry.notes} />}
          </section>
          {!card && <CommandButton command={pause} commands={commands} />}
          <MessageLine {...needs} saysPaused={!card} />
          <div class="lf-foot">
            <Panels features={features} slot="about" />
            <JobBar jobs={runner.jobs} commands={commands} />
            <Panels features={features} slot="context" />
            <Panels features={features} slot="corner" />
          </div>
          {card && <Card key={card} {...needs} kind={card} title={title} />}
        </div>
      </BoardWindow>
      <div class="lf-side">
        <Panels features={features} slot="side" />
      </div>
      <div class="lf-bars">
        <div class="lf-offers lf-commands">
          {buttons.map((command) => (
            <CommandButton key={command.name} command={command} commands={commands}>
              {command.keys.length > 0 && <kbd>{keyLabel(command.keys[0])}</kbd>}
            </CommandButton>
          ))}
        </div>
        {curtain.hasToolbar && <Toolbar can={can} commands={commands} />}
      </div>
    </div>
  );
}

/** A command's key is enough, unless its button has something to show, or the game is one that a mouse alone can play. */
function needsButton({ keys, when, aside, ...command }: Command, { can }: Simulation): boolean {
  const byMouse = !command.release && (!can.tick || can.click || can.paint);
  return when !== 'over' && !aside && (keys.length === 0 || byMouse || !!(command.pressed ?? command.badge));
}
