import { identifyWithProgress } from '../life/identify/identify.ts';
import { aboutFile } from './file-errors.ts';
import { openPattern } from './input.ts';
import { Progress } from './progress.ts';

export interface IdentifyOptions {
  readonly max: number;
  readonly rule?: string;
  readonly json?: boolean;
}

/** `lifefield identify`: says what a pattern is. */
export async function identifyFile(file: string, { max, rule, json }: IdentifyOptions): Promise<void> {
  const { pattern } = await openPattern(file, rule);
  const progress = new Progress(max);
  const findings = await aboutFile(file, () =>
    identifyWithProgress(pattern, max, (done) => progress.show(done)),
  ).finally(() => progress.clear());
  process.stdout.write(`${json ? JSON.stringify(findings) : findings.description}\n`);
}
