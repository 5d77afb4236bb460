// How Preact components keep up with the engine, which changes its state without telling anyone.
import { useComputed, type ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Frames {
  /** Grows in each frame. */
  readonly count: ReadonlySignal<number>;
  readonly onError: (error: unknown) => void;
}

export const FramesContext = createContext<Frames | undefined>(undefined);

/**
 * Reads a value again in each frame, and renders the component only when it is no longer the `same`.
 * It is undefined while `read` throws, as a plugin's code may.
 */
export function useLive<Value>(read: () => Value, same = sameJson): Value | undefined {
  const frames = useContext(FramesContext);
  const last = useRef<Value | undefined>(undefined);
  return useComputed(() => {
    // Reading the count is what has this run again in each frame.
    frames?.count.valueOf();
    try {
      const value = read();
      return same(value, last.current) ? last.current : (last.current = value);
    } catch (error) {
      queueMicrotask(() => frames?.onError(error));
      return undefined;
    }
  }).value;
}

function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * A listener that lets go of `listener` when its component is removed. Preact leaves listeners on removed elements.
 * A script may keep an element, as Chromium does the last that was right-clicked, and that would keep a whole world.
 */
export function useListener<E extends Event>(listener: (event: E) => unknown): (event: E) => void {
  const latest = useRef<typeof listener | undefined>(listener);
  latest.current = listener;
  useLayoutEffect(() => () => (latest.current = undefined), []);
  return useState(() => relay(latest))[0];
}

/** A function of its own, since a closure made in `useListener` would keep all that is in scope there. */
function relay<E>(latest: { readonly current?: (event: E) => unknown }): (event: E) => void {
  return (event) => void latest.current?.(event);
}
