import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { Environment, EnvironmentDriver } from '../index.ts';
import { aboutFile } from './file-errors.ts';
import { openPattern } from './input.ts';

/** `lifefield watch`: animates a pattern, or a random board, in the terminal. */
export async function watch(file: string | undefined): Promise<void> {
  if (file === undefined) {
    EnvironmentDriver.main();
    return;
  }
  const { pattern } = await openPattern(file);
  if (file === '-' && process.stdout.isTTY) takeKeysFromTerminal();
  await aboutFile(file, () => Environment.fromPattern(pattern).runSimulation());
}

/** Standard input was spent on the pattern, so the terminal takes its place, as it does for a pager. */
function takeKeysFromTerminal(): void {
  try {
    // Unlike the real standard input, this stream would keep the process alive even when paused.
    const terminal = new ReadStream(openSync('/dev/tty', 'r')).unref();
    Object.defineProperty(process, 'stdin', { value: terminal });
  } catch {
    // Where there is no such device the animation still runs, and Ctrl+C still ends it.
  }
}
