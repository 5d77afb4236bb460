import type { Page } from '../page.ts';

type Needs = Pick<Page, 'runner' | 'surface' | 'commands' | 'dialogs' | 'messages'>;

/** Reads the gamepads in each frame. The code that acts on them is loaded once there is one. */
export function watchForPads(needs: Needs): void {
  const { surface, messages } = needs;
  let play: ((pads: Gamepad[]) => void) | undefined;
  function poll(): void {
    if (surface.signal.aborted) return;
    requestAnimationFrame(poll);
    const pads = connectedPads();
    if (play) return play(pads);
    if (pads.length === 0) return;
    play = () => {};
    messages.attempt(async () => {
      play = (await surface.load(import('./play.ts'))).playByPad(needs);
      // A browser shows a pad only once it is pressed, and that press counts.
      play(pads);
    });
  }
  poll();
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => Boolean(pad));
  } catch {
    // Plain HTTP, or the page around a frame, can rule them out.
    return [];
  }
}
