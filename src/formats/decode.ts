import { ensureString } from 'ensure-string';
import { checkFileSize, PatternError } from './messages.ts';

/** Files that get opened by mistake, known by how they start. */
const NOT_PATTERNS: [what: string, start: RegExp][] = [
  ['a PNG image', /^.PNG\r?\n/],
  ['a JPEG image', /^\xff\xd8\xff/],
  ['a GIF image', /^GIF8[79]a/],
  ['a WebP image', /^RIFF.{4}WEBP/s],
  ['a PDF document', /^%PDF-/],
  ['a rich text document', /^\{\\rtf/],
  ["one of Golly's rule tables", /^@RULE\s/],
  ['a zip archive', /^PK\p{Cc}{2}/u],
];

const WEB_PAGE = /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|div|svg)\b)/i;

const PIECE_LENGTH = 2 ** 16;

/** Whether bytes are gzipped, and so need `gunzip` before `decode`. */
export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A file as plain text, whatever its encoding and line endings. Throws if it is not a text file at all. */
export function decode(input: string | Uint8Array): string {
  checkFileSize(input.length);
  const start =
    typeof input === 'string' ? input.slice(0, 16) : String.fromCharCode(...input.subarray(0, 16));
  const mistake = NOT_PATTERNS.find(([, signature]) => signature.test(start));
  if (mistake) throw new PatternError(`This is ${mistake[0]}, not a pattern file.`);

  const text = tidy(typeof input === 'string' ? input : textOf(input));
  if (!/\S/.test(text)) throw new PatternError('The file is empty.');
  if (WEB_PAGE.test(text)) {
    throw new PatternError(
      'This is a web page (HTML or XML), not a pattern file. Save the raw file instead.',
    );
  }
  if (text.includes('\0') && /^(?![ \t]*[#!]).*\0/m.test(text)) {
    throw new PatternError(
      'This is a binary file, UTF-16 with no byte-order mark, or UTF-32. Save the pattern as UTF-8.',
    );
  }
  return unquote(text);
}

function textOf(bytes: Uint8Array): string {
  // A UTF-8 mark is believed, even if some bytes after it are not UTF-8.
  if (bytes[0] === 0xef && bytes[1] === 0xbb) return new TextDecoder().decode(bytes);
  const text = ensureString(bytes);
  // Node 20 takes Windows-1252 for Latin-1, except in a stream.
  const isMisread = text.length === bytes.length && /[\x80-\x9f]/.test(text);
  return isMisread ? new TextDecoder('windows-1252').decode(bytes, { stream: true }) : text;
}

/** Takes off the `> ` that mail and Markdown put before quoted lines. No format starts a line with it. */
function unquote(text: string): string {
  if (!text.includes('>')) return text;
  const pieces: string[] = [];
  for (let start = 0, stop = 0; start < text.length; start = stop) {
    stop = text.indexOf('\n', start + PIECE_LENGTH) + 1 || text.length;
    pieces.push(text.slice(start, stop).replace(/^(?:[ \t]*>){1,20} ?/gm, ''));
  }
  return pieces.join('');
}

/** Undoes what editors and web pages do to text: line endings, odd spaces, and the Ctrl+Z that ended DOS files. */
function tidy(text: string): string {
  const end = text.endsWith('\x1a') ? text.length - 1 : text.length;
  // Most files need no change, and these searches are several times as quick as the replacing.
  const isTidy = !text.includes('\r') && !text.includes('\u00a0') && !/[\u2000-\u3000\ufeff]/.test(text);
  if (isTidy) return text.slice(0, end);

  // One replacement with millions of matches would take gigabytes.
  const pieces: string[] = [];
  for (let start = 0, stop = 0; start < end; start = stop) {
    stop = Math.min(end, start + PIECE_LENGTH);
    if (text[stop] === '\n') stop++;
    const piece = text.slice(start, stop);
    pieces.push(
      piece
        .replace(/\r\n?|[\u2028\u2029]/g, '\n')
        .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
        .replace(/[\u200b\u2060\ufeff]/g, ''),
    );
  }
  return pieces.join('');
}
