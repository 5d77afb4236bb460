// The public entry under Node, where a simulation runs in the terminal.
import { supplyDisplay } from './engine/controls/display.ts';
import { checkGameOptions, type GameOptions } from './engine/controls/game-options.ts';
import type { EnvironmentDriver } from './engine/driver.ts';
import { Environment } from './engine/environment.ts';
import type { Plugin } from './interfaces/plugin.ts';
import { openTerminal } from './terminal/terminal.ts';

export * from './api.ts';

/** Runs a game as a site of its own, with your title, theme and choice of controls. Under Node it runs in the terminal. */
export function startGame(plugin: Plugin<unknown>, options: GameOptions = {}): EnvironmentDriver {
  checkGameOptions(plugin, options);
  return new Environment({ plugins: [plugin] }).runSimulation();
}

supplyDisplay(openTerminal);
