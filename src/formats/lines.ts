import { PatternError, atLine } from './messages.ts';

/** A cursor over lines of text. Splitting a large file into an array would cost several times its size. */
export class Lines {
  readonly text: string;
  /** Where the next line starts. */
  offset = 0;
  /** The number in the file of the line last read. */
  number: number;

  constructor(text: string, firstLine = 1) {
    this.text = text;
    this.number = firstLine - 1;
  }

  /** The next line without its trailing blanks, or null at the end. */
  next(): string | null {
    const { text, offset } = this;
    if (offset >= text.length) return null;
    const lineBreak = text.indexOf('\n', offset);
    const end = lineBreak < 0 ? text.length : lineBreak;
    this.offset = end + 1;
    this.number++;
    return text.slice(offset, end).trimEnd();
  }

  /** Yields each line that is not blank, trimmed. With `end`, only those that start before that offset. */
  *filled(end = Infinity): Generator<string> {
    while (this.offset < end) {
      const line = this.next();
      if (line === null) return;
      if (line !== '') yield line.trimStart();
    }
  }

  /** An error about the line last read. */
  error(message: string): PatternError {
    return new PatternError(atLine(this.number, message));
  }
}
