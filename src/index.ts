// The public entry under Node, where a simulation runs in the terminal.
import { supplyDisplay } from './engine/controls/display.ts';
import { openTerminal } from './terminal/terminal.ts';

export * from './engine/api.ts';

supplyDisplay(openTerminal);
