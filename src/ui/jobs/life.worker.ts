// Does the work that would freeze the page: long jumps, and identify. The page cancels by ending the worker.
import { messageOf } from '../../engine/errors.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { identify } from '../../life/identify/identify.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { advanceInSlices } from '../../life/evolve/slices.ts';
import { Stepper } from '../../life/evolve/stepper.ts';

export interface Request {
  readonly words: Int32Array;
  readonly rule: string;
  readonly generation: number;
  /** The generation to jump to. Without one, the pattern is identified. */
  readonly target?: number;
}

export type Reply = { reached: number } | { words: Int32Array } | { description: string } | { error: string };

const reply: (message: Reply) => void = (message) => postMessage(message);

function jump(pattern: Pattern, target: number): void {
  const stepper = new Stepper(pattern);
  advanceInSlices(stepper, target - pattern.generation, () => reply({ reached: stepper.generation }));
  reply({ words: stepper.toPattern().cellSet.words });
}

addEventListener('message', ({ data: { words, rule, generation, target } }: MessageEvent<Request>) => {
  try {
    const pattern = new Pattern(new CellSet(words), { rule, generation });
    if (target === undefined) reply({ description: identify(pattern).description });
    else jump(pattern, target);
  } catch (error) {
    reply({ error: messageOf(error) });
  }
});
