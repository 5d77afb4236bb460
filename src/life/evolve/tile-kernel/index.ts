// The tile kernel, in AssemblyScript: TypeScript's syntax with WebAssembly's types.
// `../load-kernel.ts` loads it. Read tile.ts first for the layout, then step.ts, window.ts and rule.ts.
// Plain Life needs nothing in `singly/`. The build turns each `@inline` comment into the decorator.

import { setStates } from './singly/ages';
import { elapsedSingly } from './singly/step';
import { elapsed } from './step';
import { enlargeTiles, tileCount } from './tiles';

export { setBoard } from './board';
export { addWords, BUFFER, BUFFER_WORDS, population, sendWords, setState, stateAt } from './cells';
export { useCircuit } from './rule';
export { setLookups } from './window';
export { runSingly } from './singly/step';
export { run } from './step';

/** This must come before any cells are added. */
export function useStates(states: i32): void {
  enlargeTiles(setStates(states));
}

export function generations(): f64 {
  return f64(elapsed + elapsedSingly);
}

export function tiles(): i32 {
  return tileCount;
}
