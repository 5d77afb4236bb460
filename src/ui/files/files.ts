import { messageOf } from '../../engine/errors.ts';
import { readSave } from '../../engine/saves/read.ts';
import { formatPattern } from '../../formats/format-pattern.ts';
import { checkFileSize, inFile } from '../../formats/messages.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { openPattern, replaceBoard } from './boards.ts';
import { download } from '../dom.ts';
import type { Offer } from '../messages.ts';
import type { Playfield } from '../playfield.ts';

/** Opens a pattern file or a save, whichever its content is. */
export async function openFile(playfield: Playfield, file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
    const isSave = /^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isSave) await openSave(playfield, new TextDecoder().decode(bytes), file.name);
    else await openPattern(playfield, parsePattern(bytes), file.name);
  } catch (error) {
    playfield.messages.warn(inFile(file.name, messageOf(error)));
  }
}

function unreadable(): never {
  throw new Error('It could not be read. Is it a folder?');
}

async function openSave(playfield: Playfield, text: string, fileName: string): Promise<void> {
  const { driver, environment } = playfield;
  const save = readSave(text);
  if (playfield.host?.takeSave(save)) return;
  const snapshot = environment.accept(save);
  if (!(await replaceBoard(playfield, snapshot, () => environment.restore(snapshot)))) return;
  driver.pause();
  playfield.host?.saveOpened();
  playfield.messages.inform(`Opened ${fileName}.`);
}

/** Opens a file that is chosen or dropped. */
export function listenToFiles(playfield: Playfield): void {
  const { root, fileInput, signal } = playfield;
  const onChoice = (): void => {
    const file = fileInput.files?.[0];
    // So that choosing the same file again is a change too.
    fileInput.value = '';
    if (file) void openFile(playfield, file);
  };
  fileInput.addEventListener('change', onChoice, { signal });

  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    root.classList.toggle('lf-dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(playfield, file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    root.addEventListener(type, onDrag, { signal });
}

/** A name for a download: what the board is, and its generation. */
export function fileName(
  { environment, about }: Playfield,
  ending: string,
  generation = environment.generation,
): string {
  const name = about.pattern?.name ?? environment.plugins[0]?.name ?? 'lifefield';
  return `${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)}-${generation}.${ending}`;
}

export function downloadSave(playfield: Playfield): void {
  download(fileName(playfield, 'json'), playfield.environment.save(), 'application/json');
}

export function saveOffer(playfield: Playfield): Offer {
  return { label: 'Download a save', run: () => playfield.attempt(() => downloadSave(playfield)) };
}

export function downloadRle(playfield: Playfield, pattern = playfield.environment.toPattern()): void {
  const { rule, generation, cellSet } = pattern;
  const { name, author, comments } = playfield.about.pattern ?? {};
  const text = formatPattern(new Pattern(cellSet, { rule, generation, name, author, comments }), 'rle');
  download(fileName(playfield, 'rle', generation), text, 'text/plain');
}
