// How our site shows a game with ticks. This loads with the game.
import { fullScreen } from '../page/full/full-screen.tsx';
import type { Feature, Page } from '../page/page.ts';
import { commandsOutside, USUAL_PARTS } from '../page/parts.ts';
import type { Skin } from '../page/skin.ts';
import { LIFEFIELD } from '../workbench/lifefield-skin.ts';

const titles = import.meta.glob<string>('../games/*/title.svg', {
  import: 'default',
  query: '?no-inline',
  eager: true,
});

export interface FullGame {
  readonly skin: Skin;
  feature(page: Page): Feature;
}

export function fullGame(game: string, icon: string | undefined): FullGame {
  // Of the files, a player has a use for saves and pictures, and none for patterns.
  const leftOut = [...commandsOutside([...USUAL_PARTS, 'boards', 'files']), 'download-rle', 'download-mc'];
  return {
    skin: { ...LIFEFIELD, leftOut },
    feature: (page) => fullScreen(page, titles[`../games/${game}/title.svg`] ?? icon),
  };
}
