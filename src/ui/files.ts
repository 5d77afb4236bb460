import { messageOf } from '../engine/errors.ts';
import { boardSize, patternSnapshot } from '../engine/placement.ts';
import { readSave } from '../engine/saves.ts';
import type { Snapshot } from '../engine/snapshot.ts';
import { formatPattern } from '../formats/format-pattern.ts';
import { checkFileSize, inFile } from '../formats/messages.ts';
import { parsePattern } from '../formats/parse-pattern.ts';
import { Pattern } from '../life/pattern.ts';
import { confirmLarge } from './dialogs/dialog.ts';
import { download } from './dom.ts';
import type { Playfield } from './playfield.ts';

/** The page asks before it builds more cells than this, since that takes seconds and a great deal of memory. */
export const LARGE_BOARD = 1024 * 1024;

/** Replaces the board, as one undo. `write` puts the snapshot in place. Returns whether that happened. */
export async function replaceBoard(
  playfield: Playfield,
  snapshot: Snapshot,
  write: () => void,
): Promise<boolean> {
  const { driver, environment } = playfield;
  const { width, height, edges } = environment;
  const built =
    edges !== 'none' && edges === snapshot.edges && width === snapshot.width && height === snapshot.height;
  const cells = built ? 0 : boardSize(snapshot);
  if (cells > LARGE_BOARD && !(await confirmLarge(playfield, cells))) return false;
  const replaced = driver.change('board', write);
  if (replaced) playfield.fit();
  return replaced;
}

/** Makes a pattern the board, paused at its own generation. */
export async function openPattern(playfield: Playfield, pattern: Pattern, fileName?: string): Promise<void> {
  const { driver, environment, messages } = playfield;
  if (environment.declarations.locked) throw new Error('A pattern cannot be opened in this game.');
  const snapshot = patternSnapshot(pattern, {}, environment.settings);
  if (!(await replaceBoard(playfield, snapshot, () => environment.begin(snapshot)))) return;
  driver.pause();
  playfield.about.show(pattern);
  const text = [`Opened ${pattern.name ?? fileName ?? 'the pattern'}.`, ...pattern.warnings].join(' ');
  if (pattern.warnings.length > 0) messages.warn(text);
  else messages.inform(text);
}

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
  playfield.messages.inform(`Opened ${fileName}.`);
}

export function listenToDrops(playfield: Playfield): void {
  const { root, signal } = playfield;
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
export function fileName({ environment, about }: Playfield, ending: string): string {
  const name = about.pattern?.name ?? environment.plugins[0]?.name ?? 'lifefield';
  return `${name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 40)}-${environment.generation}.${ending}`;
}

export function downloadSave(playfield: Playfield): void {
  download(fileName(playfield, 'json'), playfield.environment.save(), 'application/json');
}

export function downloadRle(playfield: Playfield, pattern = playfield.environment.toPattern()): void {
  const { rule, generation, cellSet } = pattern;
  const { name, author, comments } = playfield.about.pattern ?? {};
  const text = formatPattern(new Pattern(cellSet, { rule, generation, name, author, comments }), 'rle');
  download(fileName(playfield, 'rle').replace(/\d+\.rle$/, `${generation}.rle`), text, 'text/plain');
}
