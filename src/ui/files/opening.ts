import { readSave, snapshotFor } from '../../engine/saves/read.ts';
import type { Runner } from '../../engine/time/runner.ts';
import { isGzip } from '../../formats/decode.ts';
import { gunzip } from '../../formats/gunzip.ts';
import { checkFileSize, inFile } from '../../formats/messages.ts';
import { messageOf } from '../../life/arguments.ts';
import type { Host } from '../host.ts';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';
import { readPatternFor, type Boards } from './boards.ts';

interface Needs {
  readonly runner: Runner;
  readonly boards: Boards;
  readonly messages: Messages;
  readonly host: Host | undefined;
}

/** Opens any file that is chosen with the input that this returns, or is dropped on a playfield that `takesDrops`. */
export function listenToFiles(
  { root, signal }: Surface,
  needs: Needs,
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
  return input;
}

/** Opens a pattern file or a save, whichever its content is. */
async function openFile(needs: Needs, file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const isSave = /^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isSave) return await openSave(needs, bytes, file.name);
    const plain = isGzip(bytes) ? await withBreak(gunzip(bytes)) : bytes;
    await needs.boards.openPattern(
      await withBreak(readPatternFor(needs.runner.simulation, plain)),
      file.name,
    );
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

async function openSave(
  { runner, boards, messages, host }: Needs,
  bytes: Uint8Array,
  name: string,
): Promise<void> {
  const save = readSave(bytes);
  if (host?.takeSave(save)) return;
  if (!(await boards.replace('restore', snapshotFor(runner.simulation, save)))) return;
  runner.pause();
  host?.saveOpened();
  messages.inform(`Opened ${name}.`);
}
