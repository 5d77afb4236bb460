import type { Holds } from '../../session/holds.ts';
import { isTextBox, type Surface } from '../surface.ts';

/** Lets go of what a key or a finger holds when it lifts, and whenever the system may keep that from the page. */
export function letGoOnRelease({ signal }: Surface, holds: Holds): void {
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { signal, capture: true });

  listen('keyup', ({ code }) => holds.release(code));
  // A key that goes down afresh must have come up.
  listen('keydown', ({ code, repeat }) => repeat || holds.release(code));
  // The button that a finger was on may have gone by the time that it lifts.
  for (const type of ['pointerup', 'pointercancel'] as const)
    listen(type, ({ pointerId }) => holds.release(pointerId));
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove'] as const)
    listen(type, (event) => {
      // With Cmd down, macOS tells of no other key's release. With both Shifts down, Windows tells of only one.
      if ('key' in event && event.key === 'Meta') holds.release();
      if (!event.shiftKey) for (const code of ['ShiftLeft', 'ShiftRight']) holds.release(code);
    });
  listen('focusin', ({ target }) => {
    if (isTextBox(target) || (target as Element).closest?.('dialog')) holds.release();
  });
  for (const type of ['blur', 'visibilitychange', 'fullscreenchange', 'contextmenu', 'dragstart'])
    window.addEventListener(type, (event) => event.defaultPrevented || holds.release(), { signal });
}
