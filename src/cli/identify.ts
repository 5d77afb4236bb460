import { identifyWithProgress, type Identity } from '../life/identify/identify.ts';
import { formatCount } from '../life/limits.ts';
import { print } from '../terminal/streams.ts';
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
  print(`${json ? JSON.stringify(findings) : inWords(findings)}\n`);
}

/** The sentence, and under it the census or why there is none. A pattern that is just one object needs neither. */
function inWords({ description, apgcode, objects, whyNoCensus }: Identity): string {
  if (whyNoCensus) return `${description}\n  ${whyNoCensus}`;
  if (!objects || objects[0].apgcode === apgcode) return description;
  const countWidth = formatCount(objects[0].count).length;
  const nameWidth = objects.reduce((widest, { name }) => Math.max(widest, name?.length ?? 0), 0);
  const lines = objects.map(({ count, name, apgcode: code }) => {
    const columns = [formatCount(count).padStart(countWidth), (name ?? '').padEnd(nameWidth), code];
    return `  ${columns.filter(Boolean).join('  ')}`;
  });
  return [description, ...lines].join('\n');
}
