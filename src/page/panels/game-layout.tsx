import type { JSX } from 'preact';
import type { Feature, LayoutNeeds } from '../page.ts';
import gamePanel from '../styles/game-panel.css?inline';
import game from '../styles/game.css?inline';
import smallGame from '../styles/small-game.css?inline';
import { Asides } from './game-controls.tsx';
import { GamePanel, hasGamePanel } from './game-panel.tsx';
import { LIFE_LAYOUT, PanelLayout } from './panel-layout.tsx';
import { ReadyScreen } from './ready-screen.tsx';
import { TouchOnDemand } from './touch-on-demand.tsx';

/** The layout of a game that has a panel beside its board. */
export const GAME_LAYOUT: Feature = {
  layout: GameLayout,
  styles: [game, gamePanel, LIFE_LAYOUT.styles, smallGame].join(''),
};

function GameLayout(needs: LayoutNeeds): JSX.Element {
  const { simulation } = needs;
  const overBoard = (
    <>
      {simulation.registry.sticks.length > 0 && <TouchOnDemand {...needs} sticksOnly />}
      <ReadyScreen {...needs} />
    </>
  );
  const side = <GamePanel {...needs} />;
  const inToolbar = <Asides {...needs} />;
  return <PanelLayout {...needs} game={{ hasPanel: hasGamePanel(simulation), overBoard, side, inToolbar }} />;
}
