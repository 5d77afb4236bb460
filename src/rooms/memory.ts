// A device keeps its latest room. The tab's own copy comes first, since two tabs of one browser can have a seat each.
import { tryStorage } from '../page/keeping/web-storage.ts';
import type { Memory } from './room.ts';

const KEY = 'lifefield-room';

export function remember(name: string, memory: Memory): void {
  if (memory.seat === null) return;
  const text = JSON.stringify({ name, memory });
  tryStorage(() => localStorage.setItem(KEY, text));
  const isStored = tryStorage(() => (sessionStorage.setItem(KEY, text), true));
  // Where storage is blocked or full, the history's entry still outlasts a reload.
  if (!isStored || history.state?.[KEY])
    tryStorage(() => history.replaceState({ ...history.state, [KEY]: text }, ''));
}

export function recall(name: string): Memory | undefined {
  const places = [() => history.state[KEY], () => sessionStorage[KEY], () => localStorage[KEY]];
  const kept = places.map((read) => tryStorage(() => JSON.parse(read())));
  return kept.find((each) => each?.name === name)?.memory;
}
