import { checkOptions } from '../life/arguments.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { bytesOf } from './bytes.ts';
import { isGzip } from './decode.ts';
import { gunzip } from './gunzip.ts';
import { readPattern } from './read-pattern.ts';

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode, gzipped or not, going by the content.
 * Throws an error whose one-line message gives the cause. Lesser doubts are in the pattern's `warnings`.
 */
export function parsePattern(input: string | Uint8Array | ArrayBuffer): Pattern;
export function parsePattern(input: string | Uint8Array | ArrayBuffer, extra?: unknown): Pattern {
  // `texts.map(parsePattern)` passes an index.
  if (typeof extra !== 'number')
    checkOptions('parsePattern', extra, [], 'The text itself gives the format and the rule.');
  if (typeof input === 'string') return readPattern(input);
  const bytes = bytesOf(input);
  if (!bytes) throw new TypeError('parsePattern takes the text or the bytes of a pattern file.');
  return readPattern(isGzip(bytes) ? gunzip(bytes) : bytes);
}
