import { inFile } from '../formats/messages.ts';
import { causeOf } from '../terminal/causes.ts';

/** What messages call a FILE argument. */
export function labelOf(file: string): string {
  return file === '-' ? 'standard input' : file || '""';
}

/** Does some work on a file, and puts the file's name and a plain cause in any error. */
export async function aboutFile<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Error(inFile(labelOf(file), causeOf(error)), { cause: error });
  }
}
