import { outOfMemory } from './host';

const PAGE_BYTES: usize = 65536;
const CACHE_LINE: usize = 64;

let top: usize = __heap_base;

/** Fresh, zeroed bytes. Nothing is ever given back: the whole memory goes when its stepper does. */
export function allocate(bytes: usize): usize {
  const start = (top + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  top = start + bytes;
  const missing = i32(top / PAGE_BYTES) + 1 - memory.size();
  if (missing <= 0) return start;
  // Growing is slow, so ask for plenty, and for less only if refused. Pages cost nothing until they are written.
  let pages = max(missing, memory.size());
  while (memory.grow(pages) < 0) {
    if (pages == missing) outOfMemory();
    pages = max(missing, pages / 2);
  }
  return start;
}
