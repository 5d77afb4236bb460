import { useLayoutEffect, useRef } from 'preact/hooks';
import { useListener } from './live.ts';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 160;

type Listener = `on${'Click' | 'ContextMenu' | `Pointer${'Down' | 'Up' | 'Leave' | 'Cancel'}`}`;

/** The listeners for a button that acts at a click, or again and again while it is held down. */
export function useRepeating(
  press: (byPointer: boolean) => void,
): Record<Listener, (event: MouseEvent) => void> {
  const held = useRef({ timer: 0, repeated: false }).current;
  const release = useListener(() => clearTimeout(held.timer));
  const repeat = useListener((event: MouseEvent) => {
    held.repeated = true;
    held.timer = window.setTimeout(repeat, REPEAT_MS, event);
    press(true);
  });
  useLayoutEffect(() => () => clearTimeout(held.timer), []);
  return {
    onPointerDown: useListener((event: MouseEvent) => {
      clearTimeout(held.timer);
      held.repeated = false;
      if (event.button === 0) held.timer = window.setTimeout(repeat, FIRST_REPEAT_MS, event);
    }),
    onClick: useListener(({ detail }: MouseEvent) => (detail === 0 || !held.repeated) && press(detail > 0)),
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    onContextMenu: useListener((event) => event.preventDefault()),
  };
}
