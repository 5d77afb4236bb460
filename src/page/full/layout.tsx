import type { JSX } from 'preact';
import type { Command } from '../../session/commands.ts';
import type { LayoutNeeds } from '../page.ts';
import { CommandButton, keyLabel } from '../panels/buttons.tsx';
import { groupsOf } from '../panels/game-controls.tsx';
import { gameTitle, NotesOnDemand, Statuses } from '../panels/game-words.tsx';
import { BoardWindow, Panels, Scenery } from '../panels/layout.tsx';
import { useLive } from '../panels/live.ts';
import { MessageLine } from '../panels/message-line.tsx';
import { JobBar, Toolbar } from '../panels/toolbars.tsx';
import { TouchOnDemand } from '../panels/touch-on-demand.tsx';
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
  const byPointing = !can.tick || can.click || can.paint;
  const buttons = groupsOf(commands, false)
    .flatMap(({ members }) => members)
    .filter((command) => needsButton(command, byPointing));
  // Buttons for the thumbs lie over the board, where they would hide cells that are to be tapped.
  const forThumbs = !byPointing || registry.heldKeys.length > 0;
  return (
    <div class="lf-full" data-card={card}>
      <style>{styles}</style>
      {surface.ownsPage && <h1 class="lf-unseen">{title}</h1>}
      <Scenery {...needs} />
      <BoardWindow surface={surface}>
        <TouchOnDemand {...needs} sticksOnly={!forThumbs} />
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
        <div class={`lf-offers lf-commands ${forThumbs ? 'lf-for-mouse' : ''}`}>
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

/** A command's key is enough, unless its button has something to show, or the game is played by pointing at cells. */
function needsButton({ keys, held, pressed, badge }: Command, byPointing: boolean): boolean {
  return keys.length === 0 || (byPointing && !held) || pressed !== undefined || badge !== undefined;
}
