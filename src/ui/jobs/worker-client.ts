import type { Environment } from '../../engine/environment.ts';
import { land } from '../../engine/time/fast-forward.ts';
import type { Jump } from '../../engine/time/jump.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Reply, Request } from './life.worker.ts';

/** Gives a pattern to a new worker. Returns the function that ends it. */
export function askWorker(
  pattern: Pattern,
  target: number | undefined,
  onReply: (reply: Reply) => void,
): () => void {
  let worker: Worker | undefined;
  let ended = false;
  const fail = (cause: string): void => onReply({ error: `The background worker failed: ${cause}` });
  // Inlined, so that it needs no file of its own in whatever bundles this library.
  import('./life.worker.ts?worker&inline')
    .then(({ default: LifeWorker }) => {
      if (ended) return;
      worker = new LifeWorker();
      worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => onReply(data));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        fail(event.message || 'it could not start.');
      });
      const { cellSet, rule, generation } = pattern;
      worker.postMessage({ words: cellSet.words, rule, generation, target } satisfies Request);
    })
    .catch(() => ended || fail('it could not be loaded.'));
  return () => {
    ended = true;
    worker?.terminate();
  };
}

/** A jump that `evolve`'s kernel makes in a worker. */
export function jumpByWorker(environment: Environment, target: number): Jump {
  const from = environment.toPattern();
  let reached = from.generation;
  let outcome: Pattern | Error | undefined;
  const cancel = askWorker(from, target, (reply) => {
    if ('reached' in reply) reached = reply.reached;
    if ('error' in reply) outcome = new Error(reply.error);
    if ('words' in reply)
      outcome = new Pattern(new CellSet(reply.words), { rule: from.rule, generation: target });
  });
  return {
    target,
    get reached() {
      return reached;
    },
    proceed() {
      if (outcome instanceof Error) throw outcome;
      const result = outcome;
      return result && (() => land(environment, result));
    },
    cancel,
  };
}
