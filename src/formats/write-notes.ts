import type { Pattern } from '../life/cells/pattern.ts';
import { printable } from '../life/quote.ts';

/** Golly breaks a line after 20,000 bytes, and would read the rest of a longer comment as cells. */
const COMMENT_PIECE = /.{1,4000}/gu;

/** The name, author and comments. Every line of them gets a marker, so that none can be read as cells. */
export function* noteLines(
  pattern: Pattern,
  name: string,
  author: string,
  comment: string,
): Generator<string> {
  const notes = [
    ...(pattern.name ? [[name, pattern.name]] : []),
    ...(pattern.author ? [[author, pattern.author]] : []),
    ...pattern.comments.map((text) => [comment, text]),
  ];
  for (const [marker, text] of notes) {
    const lines = text
      .split(/\r\n|[\r\n\u2028\u2029]/)
      .flatMap((line) => printable(line).match(COMMENT_PIECE) ?? ['']);
    yield* lines.map((line, i) => `${i === 0 ? marker : comment}${line}`.trimEnd());
  }
}
