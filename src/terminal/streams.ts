// Results go to standard output, and failures to standard error.
import { fstatSync, writeFileSync } from 'node:fs';
import { messageOf } from '../life/arguments.ts';
import { printable } from '../life/quote.ts';
import { causeOf } from './causes.ts';

/** Writes to standard output. If not all of it is taken, `process.stdout` emits an error. */
export function print(content: string | Uint8Array): void {
  const { stdout } = process;
  // In a worker thread the stream has no descriptor.
  if (stdout.fd === undefined || !fstatSync(stdout.fd).isFile()) return void stdout.write(content);
  try {
    // Node's stream tries a file once, and takes no notice if a full disk accepts only a part.
    writeFileSync(stdout.fd, content);
  } catch (error) {
    stdout.emit('error', error);
  }
}

/** Says what went wrong in one line, and makes the exit status 1. */
export function reportFailure(error: unknown): void {
  console.error(printable(messageOf(error)));
  process.exitCode = 1;
}

/** Reports an error of standard output, unless it is only that a reader such as `head` has all that it wants. */
export function reportOutputError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') reportFailure(`Standard output cannot be written. ${causeOf(error)}`);
}
