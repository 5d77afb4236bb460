import { createReadStream, fstatSync, readFileSync, statSync } from 'node:fs';
import { isGzip } from '../formats/decode.ts';
import { checkFileSize, inFile } from '../formats/messages.ts';
import { readPattern } from '../formats/read-pattern.ts';
import { parseRule } from '../life/rules/parse-rule.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { IS_A_FOLDER } from '../terminal/causes.ts';
import { aboutFile, labelOf } from './file-errors.ts';

/** Reads the pattern in a file, or on standard input for `-`, and prints its warnings. */
export async function openPattern(
  file: string,
  rule?: string,
): Promise<{ pattern: Pattern; bytes: Uint8Array }> {
  // A bad --rule is no fault of the file, so it is reported without the file's name.
  if (rule !== undefined) parseRule(rule);
  return aboutFile(file, async () => {
    const bytes = await readBytes(file);
    // This is parsePattern, except that the gzip library loads only when it is needed.
    const plain = isGzip(bytes) ? (await import('../formats/gunzip.ts')).gunzip(bytes) : bytes;
    const pattern = readPattern(plain, { override: rule });
    for (const warning of pattern.warnings) console.error(`Warning: ${inFile(labelOf(file), warning)}`);
    return { pattern, bytes };
  });
}

async function readBytes(file: string): Promise<Uint8Array> {
  const stats = file === '-' ? fstatSync(0) : statSync(file);
  if (stats.isDirectory()) throw new Error(IS_A_FOLDER);
  checkFileSize(stats.size);
  if (stats.isFile()) return readFileSync(file === '-' ? 0 : file);

  // A pipe does not know its size, and may have no end.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === '-'
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
