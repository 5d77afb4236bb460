import type { Surface } from '../surface.ts';

const PAD = '.lf-pad, .lf-touch button';
/** A longer gap than this between two taps means that the player has seen the end. */
const PAUSE_MS = 700;

/**
 * On a small screen the end card takes the place of a game's pad of arrows, while a thumb is still tapping there.
 * This keeps those taps from the card's buttons, until the thumb has paused.
 */
export function guardPadTaps({ root, signal }: Surface): void {
  let pad: DOMRect | undefined;
  let lifted = -Infinity;
  /** Whether the latest press was meant for the pad. The pad can go while a thumb is still down on it. */
  let isForPad = false;

  function onPointerDown({ target, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    const isWithin = pad !== undefined && x >= pad.left && x <= pad.right && y >= pad.top && y <= pad.bottom;
    const pressed = (target as Element).closest(PAD);
    const isStray = !pressed && isWithin && timeStamp - lifted < PAUSE_MS;
    if (!isStray) pad = pressed?.getBoundingClientRect();
    isForPad = isStray || pressed !== null;
  }

  function onClick(event: MouseEvent): void {
    if (isForPad && event.detail > 0 && !(event.target as Element).closest(PAD)) event.stopPropagation();
  }

  const options = { capture: true, signal };
  root.addEventListener('pointerdown', onPointerDown, options);
  root.addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), options);
  root.addEventListener('click', onClick, options);
}
