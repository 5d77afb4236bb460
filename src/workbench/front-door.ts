// In a page, a program that names one of these two classes gets the playfield with them. Otherwise a bundler leaves this
// file out, and so a game from `startGame` does not pay for the workbench.
import { Environment as BareEnvironment } from '../engine/environment.ts';
import { supplyMacrocell } from '../formats/save/cell-text.ts';
import { MACROCELL } from '../formats/save/macrocell.ts';
import { GAME_PARTS } from '../page/game-parts.tsx';
import { openPage } from '../page/open-page.ts';
import { EnvironmentDriver as BareDriver, supplyDisplay } from '../session/driver.ts';
import { LIFEFIELD } from './lifefield-skin.ts';
import { attachWorkbench } from './workbench.tsx';

supplyMacrocell(MACROCELL);
supplyDisplay((runner, { parent }) => {
  const page = openPage(runner, parent, LIFEFIELD, runner.simulation.isGame ? GAME_PARTS : undefined);
  attachWorkbench(page);
  return page;
});

export const Environment = BareEnvironment;
export const EnvironmentDriver = BareDriver;
