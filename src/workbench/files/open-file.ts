import { readSave, snapshotFor, type Save } from '../../engine/saves/read.ts';
import { isGzip } from '../../formats/decode.ts';
import type { RuleChoices } from '../../formats/draft.ts';
import { checkFileSize, inFile } from '../../formats/messages.ts';
import { readPattern } from '../../formats/read-pattern.ts';
import { messageOf } from '../../life/arguments.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { loaded } from '../../page/loading.ts';
import type { Page } from '../../page/page.ts';
import { watchReplay } from '../../page/replay/on-demand.ts';
import type { Surface } from '../../page/surface.ts';
import { nameAfterFile } from './file-name.ts';
import { readLargePattern, readLargeSave } from './large.ts';
import { openPattern, rulesFor } from './patterns.ts';

/** What a site does about a save that the player opens. */
export interface SaveHooks {
  /** Returns true if the save is for another game, which the site then opens. */
  takeElsewhere?(save: Save): boolean;
  /** It is now the board. */
  opened?(): void;
}

export type OpeningNeeds = Page & { readonly saves: SaveHooks };

/** The file that each page was last asked to open. A small one can overtake a large one. */
const wanted = new WeakMap<object, File>();

/** Opens a pattern file or a save, whichever its content is. */
export async function openFile(needs: OpeningNeeds, file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    wanted.set(needs.runner, file);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const isSave = /^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isSave) return await openSave(needs, bytes, file);
    const { simulation } = needs.runner;
    const pattern = await readFile(bytes, rulesFor(simulation));
    if (wanted.get(needs.runner) === file && (await openPattern(needs, pattern, file.name)))
      nameAfterFile(simulation.provenance, file.name);
  } catch (error) {
    needs.messages.warn(inFile(file.name, messageOf(error)));
  }
}

async function readFile(bytes: Uint8Array, rules: RuleChoices): Promise<Pattern> {
  const large = await readLargePattern(bytes, rules);
  if (large) return large;
  const plain = isGzip(bytes) ? (await loaded(import('../../formats/gunzip.ts'))).gunzip(bytes) : bytes;
  return readPattern(plain, rules);
}

function unreadable(): never {
  throw new Error('It could not be read. Is it a folder?');
}

async function openSave(page: OpeningNeeds, bytes: Uint8Array, file: File): Promise<void> {
  const { runner, boards, messages, saves } = page;
  const save = (await readLargeSave(bytes)) ?? readSave(bytes);
  if (wanted.get(runner) !== file) return;
  if (saves.takeElsewhere?.(save)) return;
  if (save.replay) return watchReplay(page, save);
  if (!(await boards.replace('restore', snapshotFor(runner.simulation, save)))) return;
  runner.pause();
  saves.opened?.();
  messages.inform(`Opened ${file.name}.`);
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
