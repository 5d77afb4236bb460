// The strip beside the board, for all that comes and goes. Nothing in it ever lies over a cell.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Surface } from '../surface.ts';
import { useListener } from './live.ts';

export function Dock({ surface, children }: { surface: Surface; children: ComponentChildren }): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  // The dock grows for what does not fit, and the board makes way. That must not happen under a finger.
  const setHeight = (height: string): void => dock.current?.style.setProperty('height', height);
  const hold = useListener(() => setHeight(`${dock.current?.getBoundingClientRect().height}px`));
  const release = useListener(() => setHeight(''));
  useLayoutEffect(() => {
    const { board, signal } = surface;
    board.addEventListener('pointerdown', hold, { signal, capture: true });
    board.addEventListener('lostpointercapture', release, { signal });
  }, []);
  return (
    <div class="lf-dock" ref={dock}>
      {children}
    </div>
  );
}
