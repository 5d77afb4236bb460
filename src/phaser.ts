// The public entry for someone else's Phaser scene. It has the whole engine, and none of the playfield's controls.
import './engine/plugins/support.ts';
import './replay/support.ts';
import { supplyMacrocell } from './formats/save/cell-text.ts';
import { MACROCELL } from './formats/save/macrocell.ts';

export * from './api.ts';
export * from './kit/index.ts';
export { addBoard } from './view/add-board.ts';

supplyMacrocell(MACROCELL);
