// A device keeps its latest room. The tab's own copy comes first, since two tabs of one browser can have a seat each.
import { tryStorage } from '../page/keeping/web-storage.ts';
import type { Memory } from './room.ts';

const KEY = 'lifefield-room';
const STORES = [(): Storage => sessionStorage, (): Storage => localStorage];

export function remember(name: string, memory: Memory): void {
  if (memory.seat === null) return;
  for (const store of STORES) tryStorage(() => store().setItem(KEY, JSON.stringify({ name, memory })));
}

export function recall(name: string): Memory | undefined {
  const kept = STORES.map((store) => tryStorage(() => JSON.parse(store().getItem(KEY) ?? '')));
  return kept.find((each) => each?.name === name)?.memory;
}
