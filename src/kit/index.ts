// Helpers for games, written on the public API alone: see docs/kit.md.
export { distances } from './distances.ts';
export { addFlourishes } from './flourishes.ts';
export { layOut } from './lay-out.ts';
export { near } from './near.ts';
export { slide } from './slide.ts';
