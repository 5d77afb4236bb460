// Says which files and saves are slow enough for a worker. For any other, or after any failure, these give nothing,
// and the page does the work itself, with its own errors.
import type { Save } from '../../engine/saves/read.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { isGzip } from '../../formats/decode.ts';
import type { RuleChoices } from '../../formats/draft.ts';
import type { Pattern } from '../../life/cells/pattern.ts';

/** Below these sizes, the work takes a frame or two. The last is that of a board's cells in memory. */
const [QUICK_FILE, QUICK_SAVE, QUICK_CELLS] = [50_000, 300_000, 100_000];

type ByWorker = typeof import('./aside.ts');

function byWorkerIf<Answer>(
  isSlow: boolean,
  ask: (ways: ByWorker) => Promise<Answer>,
): Promise<Answer | undefined> | undefined {
  return isSlow ? import('./aside.ts').then(ask).catch(() => undefined) : undefined;
}

export function readLargePattern(
  file: Uint8Array,
  rules: RuleChoices,
): Promise<Pattern | undefined> | undefined {
  return byWorkerIf(isGzip(file) || file.length > QUICK_FILE, (ways) => ways.readPattern(file, rules));
}

export function readLargeSave(input: string | Uint8Array): Promise<Save | undefined> | undefined {
  return byWorkerIf(input.length > QUICK_SAVE, (ways) => ways.readSave(input));
}

/** For `keptText.prepare`. */
export function prepareLargeSave(simulation: Simulation, state: Snapshot): Promise<void> | undefined {
  const isLarge = [state, state.start].some(
    (each) => each && each !== 'now' && each.cells.arrays[0].byteLength > QUICK_CELLS,
  );
  return byWorkerIf(isLarge && simulation.plugins.length === 0, (ways) =>
    ways.prepareSave(simulation, state),
  );
}
