import type { Environment } from '../environment.ts';

/** A long run toward one generation. It works away from the board, so that dropping it leaves no trace. */
export interface Jump {
  readonly target: number;
  /** The generation that it has got to. */
  readonly reached: number;
  /** Works while there is time. Once it has arrived, it returns the function that changes the board. */
  proceed(hasTime: () => boolean): (() => void) | undefined;
  cancel(): void;
}

/** A jump that runs every generation on a copy, so that the plugins' systems miss none. */
export function jumpByEcs(environment: Environment, target: number): Jump {
  const copy = environment.copy();
  const arrived = (): boolean => copy.generation >= target || copy.result !== null;
  return {
    target,
    get reached() {
      return copy.generation;
    },
    proceed(hasTime) {
      do copy.act();
      while (!arrived() && hasTime());
      return arrived() ? () => environment.restore(copy.snapshot()) : undefined;
    },
    cancel() {},
  };
}
