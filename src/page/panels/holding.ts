import { useRef } from 'preact/hooks';
import type { Command } from '../../session/commands.ts';
import { useListener } from './live.ts';

type Listener =
  `on${'Blur' | 'ContextMenu' | `Key${'Down' | 'Up'}` | `Pointer${'Down' | 'Enter' | 'Up' | 'Leave' | 'Cancel'}`}`;

/** The listeners for an element that holds some keys down while a finger, the mouse or a key is on it. */
export function useHolding(held: readonly Command[]): Record<Listener, (event: Event) => void> {
  /** Each finger that is on it, or the keyboard. */
  const holders = useRef(new Set<number | 'keyboard'>()).current;
  const holderOf = (event: Event): number | 'keyboard' =>
    event instanceof PointerEvent ? event.pointerId : 'keyboard';

  function hold(event: Event): void {
    if (holders.size === 0) for (const command of held) void command.run();
    holders.add(holderOf(event));
    (event.currentTarget as Element).classList.add('lf-down');
  }
  const release = useListener((event) => {
    if (!holders.delete(holderOf(event)) || holders.size > 0) return;
    for (const command of held) command.release?.();
    (event.currentTarget as Element).classList.remove('lf-down');
  });
  return {
    onPointerDown: useListener((event) => {
      event.preventDefault();
      // A finger is captured by what it first touches, and could then not slide on to the next key.
      (event.target as Element).releasePointerCapture((event as PointerEvent).pointerId);
      hold(event);
    }),
    onPointerEnter: useListener((event) => (event as PointerEvent).buttons > 0 && hold(event)),
    onKeyDown: useListener((event) => {
      if (![' ', 'Enter'].includes((event as KeyboardEvent).key)) return;
      event.preventDefault();
      hold(event);
    }),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onKeyUp: release,
    onBlur: release,
    onContextMenu: useListener((event) => event.preventDefault()),
  };
}
