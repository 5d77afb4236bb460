// Does the work that would freeze the page: high speeds, vast boards, long jumps and identify.
import { expose } from 'comlink';
import { revivePattern } from '../../life/cells/as-tree.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Sample } from '../../life/evolve/samples.ts';
import { advanceSampling } from '../../life/evolve/slices.ts';
import { Universe } from '../../life/evolve/universe.ts';
import { censusOf, thingsIn, type ObjectCount, type Thing } from '../../life/identify/census.ts';
import { DEFAULT_GENERATIONS } from '../../life/identify/follow.ts';
import { identify, type Identity } from '../../life/identify/identify.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { Stride } from './stride.ts';

/** In megabytes. It is half of what `lifefield run` takes, since the page may have two workers and be on a phone. */
const MEMORY = 512;
const REPORT_MS = 50;
/** How long to run between two pictures, unless handing over the cells takes longer. */
const FRAME_MS = 12;
/** A pattern of more cells goes to the page as a tree, which it would otherwise have to build. */
const FEW_CELLS = 5000;

/** The board that `advance` is running. `handingMs` is how long it last took to make a pattern of it for the page. */
let run: { universe: Universe; rule: string; stride: Stride; handingMs: number } | undefined;

function patternOf(universe: Universe, rule: string): Pattern {
  const {
    rule: { states },
    grid,
  } = parseRule(rule);
  return states === 2 && !grid && universe.population > FEW_CELLS
    ? new Pattern(universe.toTree(), { rule, generation: universe.generation })
    : universe.toPattern();
}

const work = {
  /** See `RemoteRun`. */
  advance(generations: number, start?: Pattern): Pattern {
    if (start)
      run = {
        universe: new Universe(revivePattern(start), { memory: MEMORY }),
        rule: start.rule,
        stride: new Stride(performance.now()),
        handingMs: 0,
      };
    if (!run) throw new Error('There is no board to advance.');
    const { universe, rule, stride, handingMs } = run;
    let done = 0;
    while (done === 0) {
      const deadline = performance.now() + Math.max(FRAME_MS, handingMs);
      done = universe.advanceFor(stride.within(generations), () => performance.now() < deadline);
    }
    const stepped = performance.now();
    const pattern = patternOf(universe, rule);
    stride.ran(done, stepped);
    run.handingMs = performance.now() - stepped;
    return pattern;
  },

  /** The pattern at generation `target`, and populations along the way. */
  jump(
    start: Pattern,
    target: number,
    report: (reached: number) => void,
  ): { pattern: Pattern; samples: Sample[] } {
    const universe = new Universe(revivePattern(start), { memory: MEMORY });
    const samples: Sample[] = [];
    let reportedAt = 0;
    for (const reached of advanceSampling(universe, target, samples)) {
      if (performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      report(reached);
    }
    return { pattern: patternOf(universe, start.rule), samples };
  },

  /** A board that has settled already is run again from its `start`, so that the answer can say when it settled. */
  identify(pattern: Pattern, start?: Pattern): Identity {
    const now = identify(revivePattern(pattern));
    if (!start || now.kind !== 'settles' || !thingsIn(revivePattern(pattern))) return now;
    const whole = identify(revivePattern(start), {
      max: Math.max(DEFAULT_GENERATIONS, 2 * (pattern.generation - start.generation)),
    });
    return whole.kind === 'settles' && whole.proven ? whole : now;
  },

  things: (pattern: Pattern): Thing[] | null => thingsIn(revivePattern(pattern)),

  census(pattern: Pattern): { things: Thing[]; kinds: ObjectCount[] } | null {
    const things = work.things(pattern);
    return things && { things, kinds: censusOf(things) };
  },
};

export type Work = typeof work;

expose(work);
