// Does the work that would freeze the page: long jumps, and identify. The page cancels by ending the worker.
import { expose } from 'comlink';
import { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { advanceInSlices } from '../../life/evolve/slices.ts';
import { Stepper } from '../../life/evolve/stepper.ts';
import { identify } from '../../life/identify/identify.ts';

/** A pattern arrives as a copy without its methods. */
function revive(copy: Pattern): Pattern {
  return new Pattern(new CellSet(copy.cellSet.words), copy);
}

const work = {
  /** The cells at generation `target`. */
  jump(pattern: Pattern, target: number, report: (reached: number) => void): Int32Array {
    const stepper = new Stepper(revive(pattern));
    for (const done of advanceInSlices(stepper, target - pattern.generation))
      report(pattern.generation + done);
    return stepper.toPattern().cellSet.words;
  },
  describe: (pattern: Pattern): string => identify(revive(pattern)).description,
};

export type Work = typeof work;

expose(work);
