// A save as text: JSON that says what it is, with a checksum.
import { ensureString } from 'ensure-string';
import * as v from 'valibot';
import { messageOf, refuse } from '../../life/arguments.ts';
import { LimitError, MAX_FILE_BYTES } from '../../life/limits.ts';
import { bytesOf } from '../bytes.ts';
import { migrate } from './migrate.ts';
import { Header, SAVE_VERSION, type SaveContents } from './schema.ts';

export function writeSaveText(contents: SaveContents): string {
  const save = { format: 'lifefield', version: SAVE_VERSION, ...contents };
  const text = JSON.stringify({ ...save, checksum: checksumOf(save) });
  checkSaveLength(text.length);
  return text;
}

/**
 * Reads a save of any version as one of today's. Throws if it is too large, from a newer version or damaged. A wrong
 * checksum is left to the caller, who may find a more telling fault.
 */
export function readSaveText(input: unknown): { contents: SaveContents; isIntact: boolean } {
  const save = parseJson(input) as { version: number; checksum: unknown };
  if (!v.safeParse(Header, save).success)
    throw new Error('This is not a Lifefield save, or its beginning is damaged.');
  if (save.version > SAVE_VERSION)
    throw new Error(
      `This save is from a newer version of Lifefield (format ${save.version}). Update to open it.`,
    );
  try {
    return { contents: migrate(save), isIntact: save.checksum === checksumOf(save) };
  } catch (error) {
    throw damaged(error);
  }
}

export function damaged(cause: unknown): Error {
  return new Error(`This save is damaged. ${messageOf(cause)}`, { cause });
}

function parseJson(input: unknown): unknown {
  const save =
    typeof input === 'string'
      ? input
      : (bytesOf(input) ?? refuse('save', input, 'the text that save() returned, or its bytes', TypeError));
  checkSaveLength(save.length);
  try {
    return JSON.parse(ensureString(save).replace(/^\uFEFF/, ''));
  } catch {
    throw new Error('This save is damaged or cut short: it is not whole JSON.');
  }
}

/** A checksum of a save's parts. It catches damage that still looks like a board. */
export function checksumOf(save: Record<string, unknown>): string {
  const { version, plugins, pluginVersions, about, board, start, replay } = save;
  const parts = [version, plugins, pluginVersions, about, board, start, ...(replay ? [replay] : [])];
  return hashOf(version === 1 ? [plugins, board, start] : parts);
}

/** FNV-1a over the JSON of a value. */
export function hashOf(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function checkSaveLength(length: number): void {
  if (length > MAX_FILE_BYTES) throw new LimitError('This save is too large: the limit is 64 MB.');
}
