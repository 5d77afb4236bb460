// The way from a file to a pattern: decode.ts makes it plain text, code-blocks.ts finds any code tags, and detect.ts
// picks one of the read-*.ts readers. That fills in a Draft, which becomes the Pattern.
import { LimitError } from '../life/limits.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { quote } from '../life/quote.ts';
import { codeBlocks, type Block } from './code-blocks.ts';
import { decode } from './decode.ts';
import { byCells, bySignature, type Detected } from './detect.ts';
import { Draft, type RuleChoices } from './draft.ts';
import { Lines } from './lines.ts';
import { atLine, onlyComments, PatternError } from './messages.ts';
import { hasGollyScript } from './golly-script.ts';
import { readRle } from './read-rle.ts';
import { runViewerScripts } from './viewer-script.ts';

interface Found extends Detected {
  readonly lines: Lines;
}

/** Reads a pattern that is not gzipped. */
export function readPattern(input: string | Uint8Array, choices?: RuleChoices): Pattern {
  const text = decode(input);
  const [found, another] = patternsIn(text);
  if (!found) throw whyNoPattern(text);
  const { lines, read, start } = found;
  const draft = new Draft(lines, choices);
  try {
    read(lines, draft, start);
    // Only in RLE is it certain where a paste goes, so that reader runs its own scripts.
    if (read !== readRle) runViewerScripts(lines.text, draft, false);
  } catch (error) {
    // Rules and limits are checked by code that knows nothing of lines.
    if (error instanceof LimitError) throw new LimitError(atLine(lines.number, error.message));
    throw error instanceof RangeError ? lines.error(error.message) : error;
  }
  if (another || bySignature(lines.text.slice(lines.offset)))
    draft.warnOfFile('The file holds more than one pattern, and only the first was read.');
  return draft.toPattern();
}

/**
 * The patterns between code tags, or else the one that the whole text is. Those with a signature come before
 * any without, since a post may quote a scrap such as `3o!` on the way to the real pattern.
 */
function patternsIn(text: string): Found[] {
  const whole = { text, firstLine: 1, offset: 0 };
  const tagged = codeBlocks(text);
  // Tags inside a script are only part of its strings.
  const blocks = tagged.length > 0 && hasGollyScript(text.slice(0, tagged[0].offset)) ? [] : tagged;
  const findIn = (candidates: Block[], detector: typeof byCells): Found[] =>
    candidates.flatMap((block) => {
      const detected = detector(block.text);
      if (!detected || hasGollyScript(block.text, detected.start)) return [];
      return { ...detected, lines: new Lines(block.text, block.firstLine) };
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
  if (hasGollyScript(text) || codeBlocks(text).some((block) => hasGollyScript(block.text))) {
    return new PatternError(
      'This is a script, not a pattern file. Run it in Golly, and save the result as RLE.',
    );
  }
  const lines = new Lines(text);
  for (const line of lines.filled()) {
    if (/^[#!]/.test(line)) continue;
    const formats = 'RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode';
    return lines.error(`There is no pattern here: ${quote(line)} is not ${formats}.`);
  }
  return onlyComments();
}
