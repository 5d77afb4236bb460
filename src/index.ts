// The public entry under Node, where a simulation runs in the terminal.
import './engine/plugins/support.ts';
import './replay/support.ts';
import { checkFields } from './devtools/check-looks.ts';
import { createCheckedGame } from './devtools/checked-game.ts';
import { Environment } from './engine/environment.ts';
import { supplyGame } from './engine/plugins/install.ts';
import { supplyMacrocell } from './formats/save/cell-text.ts';
import { MACROCELL } from './formats/save/macrocell.ts';
import { supplyLookCheck } from './interfaces/looks.ts';
import type { Plugin } from './interfaces/plugin.ts';
import { canFastForward, Stepper } from './life/evolve/stepper.ts';
import { supplyDisplay, type EnvironmentDriver } from './session/driver.ts';
import { checkGameOptions, type GameOptions } from './session/game-options.ts';
import { openTerminal } from './terminal/terminal.ts';
import { supplyKernel } from './workbench/speed/kernel.ts';

export * from './api.ts';
export * from './kit/index.ts';

/** Runs a game as a site of its own, with your title, theme and choice of controls. Under Node it runs in the terminal. */
export function startGame(plugin: Plugin<unknown>, options: GameOptions = {}): EnvironmentDriver {
  checkGameOptions(plugin, options);
  return new Environment({ plugins: [plugin] }).runSimulation();
}

supplyKernel({ Stepper, canFastForward });
supplyMacrocell(MACROCELL);
supplyDisplay(openTerminal);
if (process.env.NODE_ENV !== 'production') {
  supplyLookCheck(checkFields);
  supplyGame(createCheckedGame);
}
