// The public entry in a page, where a simulation runs as the playfield.
import { supplyDisplay } from './engine/controls/display.ts';
import { openPlayfield } from './ui/playfield.ts';

export { startGame } from './app/start-game.ts';
export * from './api.ts';

supplyDisplay(openPlayfield);
