import type { Command } from '../../session/commands.ts';
import { useListener } from './live.ts';

type Listener = `on${'ContextMenu' | 'KeyDown' | `Pointer${'Down' | 'Enter' | 'Leave'}`}`;

/**
 * The listeners for an element that holds some keys down while a finger, the mouse or a key is on it.
 * `input/letting-go.ts` hears when that lifts.
 */
export function useHolding(held: readonly Command[]): Record<Listener, (event: Event) => void> {
  const hold = (source: string | number): void => held.forEach((command) => command.held?.press(source));
  return {
    onPointerDown: useListener((event) => {
      const { target, pointerId } = event as PointerEvent;
      event.preventDefault();
      // A finger is captured by what it first touches, and could then not slide on to the next key.
      (target as Element).releasePointerCapture(pointerId);
      hold(pointerId);
    }),
    onPointerEnter: useListener((event) => {
      const { buttons, pointerId } = event as PointerEvent;
      if (buttons > 0) hold(pointerId);
    }),
    onPointerLeave: useListener((event) => held[0].held?.release((event as PointerEvent).pointerId)),
    onKeyDown: useListener((event) => {
      const { key, code } = event as KeyboardEvent;
      if (key !== ' ' && key !== 'Enter') return;
      event.preventDefault();
      hold(code);
    }),
    onContextMenu: useListener((event) => event.preventDefault()),
  };
}
