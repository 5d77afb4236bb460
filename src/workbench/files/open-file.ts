import { readSave, snapshotFor, type Save } from '../../engine/saves/read.ts';
import { isGzip } from '../../formats/decode.ts';
import { checkFileSize, inFile } from '../../formats/messages.ts';
import { messageOf } from '../../life/arguments.ts';
import { loaded } from '../../page/loading.ts';
import type { Page } from '../../page/page.ts';
import { watchReplay } from '../../page/replay/on-demand.ts';
import type { Surface } from '../../page/surface.ts';
import { nameAfterFile } from './file-name.ts';
import { openPattern, readPatternFor } from './patterns.ts';

/** What a site does about a save that the player opens. */
export interface SaveHooks {
  /** Returns true if the save is for another game, which the site then opens. */
  takeElsewhere?(save: Save): boolean;
  /** It is now the board. */
  opened?(): void;
}

export type OpeningNeeds = Page & { readonly saves: SaveHooks };

/** Opens a pattern file or a save, whichever its content is. */
export async function openFile(needs: OpeningNeeds, file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const isSave = /^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isSave) return await openSave(needs, bytes, file.name);
    const plain = isGzip(bytes)
      ? await withBreak((await loaded(import('../../formats/gunzip.ts'))).gunzip(bytes))
      : bytes;
    const { simulation } = needs.runner;
    if (await openPattern(needs, await withBreak(readPatternFor(simulation, plain)), file.name))
      nameAfterFile(simulation.provenance, file.name);
  } catch (error) {
    needs.messages.warn(inFile(file.name, messageOf(error)));
  }
}

/** Lets the page answer between the stages of opening a large file. */
function withBreak<Value>(value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, 0, value));
}

function unreadable(): never {
  throw new Error('It could not be read. Is it a folder?');
}

async function openSave(page: OpeningNeeds, bytes: Uint8Array, name: string): Promise<void> {
  const { runner, boards, messages, saves } = page;
  const save = readSave(bytes);
  if (saves.takeElsewhere?.(save)) return;
  if (save.replay) return watchReplay(page, save);
  if (!(await boards.replace('restore', snapshotFor(runner.simulation, save)))) return;
  runner.pause();
  saves.opened?.();
  messages.inform(`Opened ${name}.`);
}

/** Opens any file that is chosen with the input that this returns, or is dropped on a playfield that `takesDrops`. */
export function listenToFiles(
  { root, signal }: Surface,
  needs: OpeningNeeds,
  takesDrops: boolean,
): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  input.dataset.testid = 'open-file';
  const onChoice = (): void => {
    const file = input.files?.[0];
    // So that choosing the same file again is a change too.
    input.value = '';
    if (file) void openFile(needs, file);
  };
  input.addEventListener('change', onChoice, { signal });

  const onDrag = (event: DragEvent): void => {
    if (!takesDrops || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.classList.toggle('lf-dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(needs, file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    root.addEventListener(type, onDrag, { signal });
  return root.appendChild(input);
}
