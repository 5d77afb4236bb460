// Does the work that would freeze the page: long jumps, and identify. The page cancels by ending the worker.
import { expose } from 'comlink';
import { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { advanceSampling, type Sample } from '../../life/evolve/slices.ts';
import { Stepper } from '../../life/evolve/stepper.ts';
import { identify } from '../../life/identify/identify.ts';

/** A pattern arrives as a copy without its methods. */
function revive(copy: Pattern): Pattern {
  return new Pattern(new CellSet(copy.cellSet.words, copy.cellSet.states), copy);
}

const REPORT_MS = 50;

const work = {
  /** The cells at generation `target`, and populations along the way. */
  jump(
    pattern: Pattern,
    target: number,
    report: (reached: number) => void,
  ): { cells: CellSet; samples: Sample[] } {
    const stepper = new Stepper(revive(pattern));
    const samples: Sample[] = [];
    let reportedAt = 0;
    for (const reached of advanceSampling(stepper, target, samples)) {
      if (performance.now() - reportedAt < REPORT_MS) continue;
      reportedAt = performance.now();
      report(reached);
    }
    return { cells: stepper.toPattern().cellSet, samples };
  },
  describe: (pattern: Pattern): string => identify(revive(pattern)).description,
};

export type Work = typeof work;

expose(work);
