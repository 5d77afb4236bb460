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
  await aboutFile(file, () => Environment.fromPattern(pattern).runSimulation());
}
