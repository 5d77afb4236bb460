// Choosing among the buttons of a card, a dialog or the page, by moving the focus.
import type { Point } from '../../life/cells/cell-set.ts';
import { scrollerOf } from './scrolling.ts';

const STOPS = 'button:not(.lf-held), select, input, a[href]';
/** The first of these that is there has the focus at first. */
const USUAL = ['.lf-end button', '[data-command="play"]', '.lf-primary', '.lf-game button', 'button'];
const SCROLL_PIXELS = 100;

export function shownIn(scope: Element, selector: string): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (each) => each.getClientRects().length > 0,
  );
}

export function usualIn(scope: Element): HTMLElement | undefined {
  return USUAL.flatMap((selector) => shownIn(scope, `${selector}:not(.lf-held)`))[0];
}

export function chosenIn(scope: Element): HTMLElement | undefined {
  return shownIn(scope, STOPS).find((stop) => stop === document.activeElement);
}

export function choose(stop: HTMLElement | undefined): void {
  if (!stop) return;
  // The browser's own way of bringing it into view would scroll the page around a frame too.
  stop.focus({ preventScroll: true, focusVisible: true });
  const { top, bottom } = stop.getBoundingClientRect();
  for (const way of [-1, 1]) {
    const scroller = scrollerOf(stop, way);
    const box = scroller?.getBoundingClientRect();
    if (box) scroller?.scrollBy(0, way < 0 ? Math.min(0, top - box.top) : Math.max(0, bottom - box.bottom));
  }
}

/** Goes to the nearest button in a direction. With none there, it scrolls a dialog's text, or else goes on in their order. */
export function moveChoice(scope: Element, { x, y }: Point): void {
  const from = chosenIn(scope);
  if (!from) return choose(usualIn(scope));
  if (from instanceof HTMLSelectElement && x !== 0) {
    from.selectedIndex = (from.selectedIndex + x + from.length) % from.length;
    return void from.dispatchEvent(new Event('change', { bubbles: true }));
  }
  const stops = shownIn(scope, STOPS);
  const here = from.getBoundingClientRect();
  function cost(stop: Element): number {
    const { left, right, top, bottom } = stop.getBoundingClientRect();
    const dx = Math.max(0, left - here.right + 1) + Math.min(0, right - here.left - 1);
    const dy = Math.max(0, top - here.bottom + 1) + Math.min(0, bottom - here.top - 1);
    const [ahead, aside] = [dx * x + dy * y, Math.abs(dx * y + dy * x)];
    return ahead > 0 ? ahead + 3 * aside : Infinity;
  }
  const [nearest] = stops.filter((stop) => cost(stop) < Infinity).sort((a, b) => cost(a) - cost(b));
  const text = y !== 0 && scrollerOf(scope.querySelector('.lf-dialog-body'), y);
  if (!nearest && text) text.scrollBy(0, y * SCROLL_PIXELS);
  else choose(nearest ?? stops.at((stops.indexOf(from) + x + y) % stops.length));
}
