import { LimitError } from '../life/limits.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { quote } from '../life/quote.ts';
import { codeBlocks, type Block } from './code-blocks.ts';
import { decode } from './decode.ts';
import { byCells, bySignature, type Detected } from './detect.ts';
import { Draft } from './draft.ts';
import { Lines } from './lines.ts';
import { atLine, PatternError } from './messages.ts';

interface Found extends Detected {
  readonly lines: Lines;
}

/** Reads a pattern that is not gzipped, under `rule` in place of its own if that is given. */
export function readPattern(input: string | Uint8Array, rule?: string): Pattern {
  const text = decode(input);
  const [found, another] = patternsIn(text);
  if (!found) throw whyNoPattern(text);
  const { lines, read, start } = found;
  const draft = new Draft(lines, rule);
  try {
    read(lines, draft, start);
  } catch (error) {
    // Rules and limits are checked by code that knows nothing of lines.
    if (error instanceof LimitError) throw new LimitError(atLine(lines.number, error.message));
    throw error instanceof RangeError ? lines.error(error.message) : error;
  }
  if (another) draft.warnOfFile('The file holds more than one pattern, and only the first was read.');
  return draft.toPattern();
}

/**
 * The patterns between code tags, or else the one that the whole text is. Those with a signature come before
 * any without, since a post may quote a scrap such as `3o!` on the way to the real pattern.
 */
function patternsIn(text: string): Found[] {
  const whole = { text, firstLine: 1, offset: 0 };
  const blocks = codeBlocks(text);
  const findIn = (candidates: Block[], detector: typeof byCells): Found[] =>
    candidates.flatMap((block) => {
      const detected = detector(block.text);
      return detected ? { ...detected, lines: new Lines(block.text, block.firstLine) } : [];
    });

  const bare = findIn([whole], bySignature);
  // Tags below a pattern that has none belong to the remarks after it.
  if (bare.length > 0 && bare[0].start < (blocks[0]?.offset ?? Infinity)) return bare;
  for (const found of [findIn(blocks, bySignature), bare, findIn(blocks, byCells)]) {
    if (found.length > 0) return found;
  }
  return findIn([whole], byCells);
}

function whyNoPattern(text: string): PatternError {
  const lines = new Lines(text);
  for (const line of lines.filled()) {
    if (/^#MCell/i.test(line)) return lines.error('MCell files are not supported. Save the pattern as RLE.');
    if (/^[#!]/.test(line)) continue;
    const formats = 'RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode';
    return lines.error(`There is no pattern here: ${quote(line)} is not ${formats}.`);
  }
  return new PatternError('The file has only comments, and no cells.');
}
