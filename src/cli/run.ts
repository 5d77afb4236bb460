import { formatPattern, formatWarning, type PatternFormat } from '../formats/format-pattern.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { Forecast } from '../life/evolve/forecast.ts';
import { advanceInSlices } from '../life/evolve/slices.ts';
import { Universe, type UniverseOptions } from '../life/evolve/universe.ts';
import { print } from '../terminal/streams.ts';
import { aboutFile } from './file-errors.ts';
import { openPattern } from './input.ts';
import { checkOutput, formatOfName, writeOutput } from './output.ts';
import { Progress } from './progress.ts';

export interface RunOptions extends UniverseOptions {
  readonly generations: number;
  readonly rule?: string;
  readonly output?: string;
  readonly format?: PatternFormat;
  readonly json?: boolean;
}

/** By this time HashLife, whose limits are far higher, has had its chance to take a regular pattern over. */
const WARN_AFTER_MS = 3000;

/** `lifefield run`: advances a pattern and writes it, or a summary of it. */
export async function run(file: string, options: RunOptions): Promise<void> {
  const output = options.output === '-' ? undefined : options.output;
  const { pattern } = await openPattern(file, options.rule);
  if (output !== undefined) await aboutFile(output, () => checkOutput(output));
  const result = await aboutFile(file, () => advance(pattern, options));

  if (output !== undefined || !options.json) {
    const format = options.format ?? formatOfName(output ?? '');
    const text = await aboutFile(file, () => formatPattern(result, format));
    const warning = formatWarning(result, format);
    if (warning) console.error(`Warning: ${warning}`);
    if (output === undefined) print(text);
    else await aboutFile(output, () => writeOutput(output, text));
  }
  if (options.json) {
    const { rule, generation, population, bounds } = result;
    print(`${JSON.stringify({ rule, generation, population, bounds })}\n`);
  }
}

function advance(pattern: Pattern, { generations, algorithm, memory }: RunOptions): Pattern {
  if (generations === 0) return pattern;
  const universe = new Universe(pattern, { algorithm, memory });
  const progress = new Progress(generations);
  const forecast = new Forecast(universe, generations);
  let warnFrom = performance.now() + WARN_AFTER_MS;
  try {
    for (const done of advanceInSlices(universe, generations)) {
      const warning = forecast.look();
      if (warning && performance.now() > warnFrom) {
        progress.clear();
        console.error(`Warning: ${warning}`);
        warnFrom = Infinity;
      }
      progress.show(done);
    }
  } finally {
    progress.clear();
  }
  return universe.toPattern();
}
