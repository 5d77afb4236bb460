// The public entry for someone else's Phaser scene. It has the whole engine, and none of the playfield's controls.
export * from './api.ts';
export { addBoard } from './view/add-board.ts';
