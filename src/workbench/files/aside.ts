// The page's side of `files.worker.ts`.
import type { Remote } from 'comlink';
import { readSave as readOutline, type Save } from '../../engine/saves/read.ts';
import { writeSave } from '../../engine/saves/write.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { RuleChoices } from '../../formats/draft.ts';
import { revivePattern } from '../../life/cells/as-tree.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { keptText } from '../../page/keeping/kept-text.ts';
import { noteStowed } from '../../page/keeping/packer.ts';
import type { FileWork } from '../worker/files.worker.ts';
import { cellsOf, received, sent, withCells, type Parts } from '../worker/save-parts.ts';
import { WorkerClient } from '../worker/worker-client.ts';

/** The latest save that was prepared. It is kept until another is asked for, since a closing tab needs it at once. */
let latest: (Parts & { readonly save: string }) | undefined;

export async function readPattern(file: Uint8Array, rules: RuleChoices): Promise<Pattern> {
  return revivePattern(await ask((work) => work.read(file, rules)));
}

/** Gives nothing for a game or a replay. */
export async function readSave(input: string | Uint8Array): Promise<Save | undefined> {
  const parts = await ask((work) => work.readSave(input));
  if (!parts) return undefined;
  const { outline, cells } = received(parts);
  const bare = readOutline(outline);
  return { ...bare, snapshot: withCells(bare.snapshot, cells) };
}

export async function prepareSave(simulation: Simulation, state: Snapshot): Promise<void> {
  keptText.save = preparedSave;
  const parts = partsOf(simulation, state);
  if (isLatest(parts)) return;
  const { save, packed } = await ask((work) => work.writeSave(sent(parts)));
  latest = { ...parts, save };
  noteStowed(save, packed);
}

function preparedSave(simulation: Simulation, state: Snapshot): string {
  if (latest && !isLatest(partsOf(simulation, state))) latest = undefined;
  return latest?.save ?? writeSave(simulation, state);
}

function isLatest({ outline, cells }: Parts): boolean {
  return latest?.outline === outline && latest.cells.every((each, i) => each.sameAs(cells[i]));
}

function partsOf(simulation: Simulation, state: Snapshot): Parts {
  const bare = withCells(state, [new CellSet(), new CellSet()]);
  return { outline: writeSave(simulation, bare), cells: cellsOf(state) };
}

function ask<Answer>(question: (work: Remote<FileWork>) => Promise<Answer>): Promise<Answer> {
  const worker = new WorkerClient<FileWork>(import('../worker/files.worker.ts?worker&inline'));
  return worker.ask(question).finally(() => worker.end());
}
