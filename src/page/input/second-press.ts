import type { Surface } from '../surface.ts';

export const DOUBLE_PRESS_MS = 500;
/** How far apart the two presses of a double tap can be. */
const DOUBLE_PRESS_PIXELS = 24;

interface Press {
  readonly control: WeakRef<Element>;
  readonly onBoard: boolean;
  readonly inPanel: boolean;
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

/**
 * The first press of a double click often takes its button away, as when it closes a dialog. This keeps the second
 * press from whatever has taken that button's place.
 */
export function guardSecondPress({ root, board, signal }: Surface): void {
  let first: Press | undefined;
  let isStray = false;

  function onPointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const control = controlOf(event);
    isStray =
      first !== undefined &&
      !first.onBoard &&
      first.control.deref() !== control &&
      time - first.time < DOUBLE_PRESS_MS &&
      Math.hypot(x - first.x, y - first.y) < DOUBLE_PRESS_PIXELS;
    if (!isStray)
      first = {
        control: new WeakRef(control),
        onBoard: control === board,
        inPanel: control.matches('.lf-game button'),
        x,
        y,
        time,
      };
    // The board acts on `pointerdown`, which has no count of clicks. A button can wait for `click`, which has one.
    else if (control === board) swallow(event);
  }

  /** Some phones count every tap as a first. In a game's panel, it is enough that the first one's button has gone. */
  function isSecond(event: MouseEvent): boolean {
    // On a busy phone, both presses can come before the first click has changed the page.
    if (!isStray)
      return event.detail > 1 && first?.inPanel === true && controlOf(event) !== first.control.deref();
    const gone = first?.inPanel && !first.control.deref()?.getClientRects().length;
    return event.detail > (gone ? 0 : 1);
  }

  root.addEventListener('pointerdown', onPointerDown, { capture: true, signal });
  for (const type of ['mousedown', 'click'] as const)
    root.addEventListener(type, (event) => isSecond(event) && swallow(event), {
      capture: true,
      signal,
    });
}

function controlOf({ target }: Event): Element {
  return (target as Element).closest('button, .lf-board') ?? (target as Element);
}

/** Keeps an event from the page and from the browser. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
