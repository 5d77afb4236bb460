import type { Pattern } from '../life/cells/pattern.ts';
import { isGzip } from './decode.ts';
import { gunzip } from './gunzip.ts';
import { readPattern } from './read-pattern.ts';

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode, gzipped or not, going by the content.
 * Throws an error whose one-line message gives the cause. Lesser doubts are in the pattern's `warnings`.
 */
export function parsePattern(input: string | Uint8Array | ArrayBuffer): Pattern {
  if (typeof input === 'string') return readPattern(input);
  if (!ArrayBuffer.isView(input) && typeof input?.byteLength !== 'number') {
    throw new TypeError('parsePattern takes the text or the bytes of a pattern file.');
  }
  const bytes = ArrayBuffer.isView(input) ? input : new Uint8Array(input);
  return readPattern(isGzip(bytes) ? gunzip(bytes) : bytes);
}
