import type { ComponentChild, JSX } from 'preact';
import { urlOf } from '../../view/sprites/art.ts';
import type { Feature, LayoutNeeds, Slot } from '../page.ts';
import panel from '../styles/panel.css?inline';
import small from '../styles/small.css?inline';
import { Dock } from './dock.tsx';
import { BoardWindow, Panels, Scenery } from './layout.tsx';
import { useLive } from './live.ts';
import { MessageLine } from './message-line.tsx';
import { JobBar, PageButtons, Toolbar } from './toolbars.tsx';

export const LIFE_LAYOUT: Feature = { layout: PanelLayout, styles: panel + small };

/** What a game puts in the layout. */
interface GamePlaces {
  readonly hasPanel: boolean;
  readonly overBoard: ComponentChild;
  readonly side: ComponentChild;
  readonly inToolbar: ComponentChild;
}

/** Where everything stands when the board has a panel beside it. */
export function PanelLayout({ game, ...needs }: LayoutNeeds & { game?: GamePlaces }): JSX.Element {
  const { simulation, runner, surface, commands, features, skin } = needs;
  const Name = surface.ownsPage ? 'h1' : 'p';
  const slot = (name: Slot): JSX.Element => <Panels features={features} slot={name} />;
  const aspect = useLive(() => simulation.world.height / simulation.world.width);
  return (
    <div class={`lf-layout ${game?.hasPanel ? 'lf-with-game' : ''}`} style={{ '--aspect': aspect }}>
      <div class="lf-top">
        <Name class="lf-name">
          {skin.logo && <img src={urlOf(skin.logo)} alt="" />}
          <span>{skin.title}</span>
        </Name>
        {slot('top')}
        <PageButtons can={simulation.can} commands={commands} />
      </div>
      <Scenery {...needs} />
      <BoardWindow surface={surface}>{game?.overBoard}</BoardWindow>
      <Dock surface={surface}>
        {slot('about')}
        <div class="lf-dock-middle">
          <JobBar jobs={runner.jobs} commands={commands} />
          {slot('context')}
          <MessageLine {...needs} saysPaused />
        </div>
        <div class="lf-dock-corner">{slot('corner')}</div>
      </Dock>
      <div class="lf-side">
        {slot('side')}
        {game?.side}
      </div>
      <Toolbar can={simulation.can} commands={commands}>
        {game?.inToolbar}
      </Toolbar>
    </div>
  );
}
