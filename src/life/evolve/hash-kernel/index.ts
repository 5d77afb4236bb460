// HashLife, in AssemblyScript. `../hash-stepper.ts` drives it.
//
// The plane is a quadtree in which equal squares are stored once, and each square remembers what becomes of its
// middle. A pattern that repeats itself in space or in time is then worked out only once.
// Read square.ts first for the layout, then future.ts, batch.ts, leaf.ts, store.ts and collect.ts.

import { reserveBatches } from './batch';
import { reserveStore } from './store';

export { useCircuit } from '../tile-kernel/rule';
export { setLookups } from '../tile-kernel/window';
export { collect } from './collect';
export { level, population, setRoot, step, takeBack } from './root';
export { bytes, grow, join } from './store';
export { addLeaf, BUFFER, sendTree } from './transfer';

/** This must come after the rule is set, and before the first `grow`. */
export function setBudget(budget: f64): void {
  reserveBatches(budget);
  reserveStore(budget);
}
