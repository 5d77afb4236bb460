import { readWithPast } from '../../replay/read.ts';
import { writeWithPast } from '../../replay/write.ts';
import { keptText } from './kept-text.ts';

/** Has each game kept together with its replay. A page of plain Life does without the code for that. */
export function keepReplays(): void {
  Object.assign(keptText, { write: writeWithPast, read: readWithPast });
}
