import { LimitError, MAX_FILE_BYTES } from '../life/limits.ts';
import { printable } from '../life/quote.ts';

/** The input is not a pattern that can be read. The message says why, and starts with the line if there is one. */
export class PatternError extends Error {}

export function onlyComments(): PatternError {
  return new PatternError('The file has only comments, and no cells.');
}

/** Puts a line number in front of a sentence: `Line 2: the rule …`. */
export function atLine(line: number, message: string): string {
  return `Line ${line}: ${uncapitalize(message)}`;
}

/** Puts a file's name in front of an error's message or a warning: `glider.rle, line 2: the rule …`. */
export function inFile(name: string, message: string): string {
  return `${printable(name)}${/^Line \d+:/.test(message) ? ',' : ':'} ${uncapitalize(message)}`;
}

/** Throws a LimitError if a file of this many bytes is too large. Call it before reading one into memory. */
export function checkFileSize(bytes: number, fault = 'too large'): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`The file is ${fault}: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  }
}

/** A name such as HashLife, or a mark such as O, keeps its capital. */
function uncapitalize(sentence: string): string {
  return sentence.replace(/^(A|[A-Z][a-z]+)\b/, (word) => word.toLowerCase());
}
