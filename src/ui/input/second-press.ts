import type { Surface } from '../surface.ts';

const DOUBLE_PRESS_MS = 500;
/** How far apart the two presses of a double tap can be. */
const DOUBLE_PRESS_PIXELS = 24;

/**
 * The first press of a double click often takes its button away, as when it closes a dialog. This keeps the second
 * press from whatever has taken that button's place.
 */
export function guardSecondPress({ root, board, signal }: Surface): void {
  let first: { control: WeakRef<Element>; onBoard: boolean; x: number; y: number; time: number } | undefined;
  let isStray = false;
  const stop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  function onPointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const target = event.target as Element;
    const control = target.closest('button, .lf-board') ?? target;
    isStray =
      first !== undefined &&
      !first.onBoard &&
      first.control.deref() !== control &&
      time - first.time < DOUBLE_PRESS_MS &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_PRESS_PIXELS;
    if (!isStray) first = { control: new WeakRef(control), onBoard: control === board, x, y, time };
    // The board acts on this event, which does not say how many presses there were. Those that follow it do.
    else if (control === board) stop(event);
  }

  root.addEventListener('pointerdown', onPointerDown, { capture: true, signal });
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, (event) => isStray && event.detail > 1 && stop(event), {
      capture: true,
      signal,
    });
}
