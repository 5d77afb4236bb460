// How a game behaves in a frame of another page, as on itch.io.
import type { Page } from '../page.ts';
import { isPausedGame } from '../pausing.ts';
import styles from '../styles/in-frame.css?inline';
import { isTextBox, type Surface } from '../surface.ts';
import { scrollerOf } from './scrolling.ts';
import { swallow } from './second-press.ts';

type Needs = Pick<Page, 'runner' | 'surface' | 'attach'>;

/** The keys that scroll, each with its way. Nothing of ours scrolls sideways. */
const SCROLLING: Record<string, number> = {
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ' ': 1,
  ArrowLeft: 0,
  ArrowRight: 0,
};

export function behaveInFrame(needs: Needs): void {
  const { can } = needs.runner.simulation;
  keepHostStill(needs.surface);
  // A plugin that only changes the rules is there to be watched.
  if (can.tick || !can.edit) waitForFocus(needs);
}

/** Keys go to the host's page while the frame lacks the focus, so the game waits, and says so. */
function waitForFocus(needs: Needs): void {
  const { runner, surface } = needs;
  const sign = Object.assign(document.createElement('p'), {
    className: 'lf-away',
    textContent: 'Click to play',
  });
  /** Whether the latest press was only for the focus. */
  let isWaking = false;
  const isAway = (): boolean => !sign.hidden;

  function onPointerDown(event: PointerEvent): void {
    const target = event.target as Element;
    const isForUs = isAway() && surface.root.contains(target);
    // Some phones never give a frame the focus, and a touch does not need it.
    sign.hidden = true;
    isWaking = isForUs && !target.closest('button, a, dialog');
    if (!isWaking) return;
    swallow(event);
    surface.focusBoard();
    if (runner.waiting || isPausedGame(runner)) runner.resume();
  }

  const { signal } = surface;
  sign.hidden = document.hasFocus();
  surface.root.append(sign);
  window.addEventListener('blur', () => (sign.hidden = false), { signal });
  window.addEventListener('focus', () => (sign.hidden = true), { signal });
  window.addEventListener('pointerdown', onPointerDown, { signal, capture: true });
  window.addEventListener('click', (event) => isWaking && event.detail > 0 && swallow(event), {
    signal,
    capture: true,
  });
  needs.attach({ styles, frame: () => isAway() && runner.running && runner.pause() });
}

/** A browser hands on to the host's page any scrolling that the frame has no room for. */
function keepHostStill({ root, ownsPage, signal }: Surface): void {
  let touchY = 0;
  function confine(event: Event, way: number): void {
    const target = event.target as Element;
    const isOurs = ownsPage || root.contains(target);
    if (isOurs && event.cancelable && !(way && scrollerOf(target, way))) event.preventDefault();
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, shiftKey, target } = event;
    const isTyping = isTextBox(target) && !key.startsWith('Page');
    const isPressing = key === ' ' && (target as Element).matches('button, summary');
    if (key in SCROLLING && !altKey && !isTyping && !isPressing)
      confine(event, key === ' ' && shiftKey ? -1 : SCROLLING[key]);
  }
  const options = { signal, passive: false };
  window.addEventListener('keydown', onKeyDown, options);
  window.addEventListener('wheel', (event) => event.ctrlKey || confine(event, event.deltaY), options);
  window.addEventListener('touchstart', ({ touches }) => (touchY = touches[0].clientY), { signal });
  window.addEventListener('touchmove', (event) => confine(event, touchY - event.touches[0].clientY), options);
}
