// What a page has only when it has a game. Our site loads this with its first game.
import type { JSX } from 'preact';
import { watchForPads } from './gamepad/watch.ts';
import { followPointer } from './input/game-pointer.ts';
import { guardPadTaps } from './input/pad-taps.ts';
import type { GameParts, LayoutNeeds } from './page.ts';
import { Asides } from './panels/game-controls.tsx';
import { GamePanel, hasGamePanel } from './panels/game-panel.tsx';
import { useLoaded } from './panels/live.ts';
import { ReadyScreen } from './panels/ready-screen.tsx';
import styles from './styles/game.css?inline';
import smallStyles from './styles/small-game.css?inline';

export const GAME_PARTS: GameParts = {
  styles,
  smallStyles,
  hasPanel: hasGamePanel,
  Panel: GamePanel,
  OverBoard: (needs) => (
    <>
      {needs.simulation.registry.sticks.length > 0 && <SticksOnDemand {...needs} />}
      <ReadyScreen {...needs} />
    </>
  ),
  InToolbar: Asides,
  listen(page) {
    const { runner, surface, dialogs, messages } = page;
    // A game with a clock must not go on while the player cannot see it.
    dialogs.onOpen = () => runner.pause();
    document.addEventListener('visibilitychange', () => document.hidden && runner.pause(), {
      signal: surface.signal,
    });
    guardPadTaps(surface);
    watchForPads(page);
    if (window.top !== window)
      messages.attempt(async () => (await surface.load(import('./input/in-frame.ts'))).behaveInFrame(page));
    return followPointer(page);
  },
};

function SticksOnDemand(needs: LayoutNeeds): JSX.Element | undefined {
  const loaded = useLoaded(needs, () => import('./panels/panel-sticks.tsx'));
  return loaded && <loaded.PanelSticks {...needs} />;
}
