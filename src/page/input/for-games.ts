import { watchForPads } from '../gamepad/watch.ts';
import type { Page } from '../page.ts';
import { followPointer } from './game-pointer.ts';
import { guardPadTaps } from './pad-taps.ts';

/** Listens for all that matters only to a game. Call the result whenever the camera may have moved. */
export function listenForGame(page: Omit<Page, 'setAside'>): () => void {
  const { runner, surface, dialogs, messages } = page;
  const { signal } = surface;
  // A game with a clock must not go on while the player cannot see it.
  dialogs.onOpen = () => runner.pause();
  document.addEventListener('visibilitychange', () => document.hidden && runner.pause(), { signal });
  guardPadTaps(surface);
  watchForPads(page);
  if (window.top !== window)
    messages.attempt(async () => (await surface.load(import('./in-frame.ts'))).behaveInFrame(page));
  return followPointer(page);
}
