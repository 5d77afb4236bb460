// The public entry in a page, where a simulation runs as the playfield.
import './engine/plugins/support.ts';
import './replay/support.ts';

export * from './api.ts';
export * from './kit/index.ts';
export { startGame } from './page/start-game.ts';
export { Environment, EnvironmentDriver } from './workbench/front-door.ts';
