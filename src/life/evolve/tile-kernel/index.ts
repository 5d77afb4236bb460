// The fast-forward kernel, in AssemblyScript: TypeScript's syntax with WebAssembly's types.
// `../load-kernel.ts` loads it. Read tile.ts first for the layout, then step.ts, window.ts and rule.ts. The
// build turns each `@inline` comment into the decorator.

import { elapsed } from './step';
import { tileCount } from './tiles';

export { setBoard } from './board';
export { addWords, BUFFER, BUFFER_WORDS, population, sendWords } from './cells';
export { setRule } from './rule';
export { run } from './step';

export function generations(): f64 {
  return f64(elapsed);
}

export function tiles(): i32 {
  return tileCount;
}
