import snowyWindow from '../../assets/window.svg?raw';
import type { Skin } from '../page/skin.ts';
import { CREATURES } from '../view/sprites/art.ts';

/** The playfield's own look, with every control. */
export const LIFEFIELD: Skin = {
  title: 'Lifefield',
  logo: CREATURES.content,
  scenery: snowyWindow,
  style: {},
  board: { usual: {}, chosen: {} },
  leftOut: [],
  reword: (text) => text,
};
