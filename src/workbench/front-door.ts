// In a page, a program that names one of these two classes gets the playfield with them. Otherwise a bundler leaves this
// file out, and so a game from `startGame` does not pay for the workbench.
import { Environment as BareEnvironment } from '../engine/environment.ts';
import { supplyMacrocell } from '../formats/save/cell-text.ts';
import { MACROCELL } from '../formats/save/macrocell.ts';
import { listenForGame } from '../page/input/for-games.ts';
import { openPage } from '../page/open-page.ts';
import { GAME_LAYOUT } from '../page/panels/game-layout.tsx';
import { LIFE_LAYOUT } from '../page/panels/panel-layout.tsx';
import { EnvironmentDriver as BareDriver, supplyDisplay } from '../session/driver.ts';
import { LIFEFIELD } from './lifefield-skin.ts';
import { attachWorkbench } from './workbench.tsx';

supplyMacrocell(MACROCELL);
supplyDisplay((runner, { parent }) => {
  const fittings = runner.simulation.isGame
    ? { layout: GAME_LAYOUT, listenForGame }
    : { layout: LIFE_LAYOUT };
  const page = openPage(runner, parent, LIFEFIELD, fittings);
  attachWorkbench(page);
  return page;
});

export const Environment = BareEnvironment;
export const EnvironmentDriver = BareDriver;
