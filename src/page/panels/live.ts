// How Preact components keep up with the engine, which changes its state without telling anyone.
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';

interface Frames {
  /** Each is called in every frame, and whenever else something may have changed. */
  readonly readers: Set<() => void>;
  readonly onError: (error: unknown) => void;
}

export const FramesContext = createContext<Frames | undefined>(undefined);

/**
 * Reads a value again in each frame, and renders the component only when it is no longer the `same`.
 * It is undefined while `read` throws, as a plugin's code may.
 */
export function useLive<Value>(read: () => Value, same = sameJson): Value | undefined {
  const frames = useContext(FramesContext);
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  const latest = useRef<{ read: typeof read; value?: Value }>({ read }).current;
  latest.read = read;
  function hasChanged(): boolean {
    let value: Value | undefined;
    try {
      value = latest.read();
    } catch (error) {
      queueMicrotask(() => frames?.onError(error));
    }
    if (same(value, latest.value)) return false;
    latest.value = value;
    return true;
  }
  useLayoutEffect(() => {
    const reader = (): unknown => hasChanged() && renderAgain();
    frames?.readers.add(reader);
    return () => void frames?.readers.delete(reader);
  }, []);
  hasChanged();
  return latest.value;
}

function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A module that a component imports on demand, once it has loaded. */
export function useLoaded<Module>(
  { surface, messages }: { surface: Surface; messages: Messages },
  load: () => Promise<Module>,
): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useLayoutEffect(() => messages.attempt(() => surface.load(load()).then(setLoaded)), []);
  return loaded;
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
