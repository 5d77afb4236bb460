// The page's side of `life.worker.ts`.
import { proxy, wrap, type Remote } from 'comlink';
import { boardToPattern } from '../../engine/state/placement.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { evolvedSnapshot } from '../../engine/time/fast-forward.ts';
import type { Job, Progress, Steps } from '../../engine/time/jobs.ts';
import { jumpProgress, type Arrival } from '../../engine/time/routes.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { LoadError } from '../loading.ts';
import type { Work } from './life.worker.ts';

/** The route for a jump on which `evolve`'s kernel does the work. */
export function* byWorker(from: Snapshot, target: number): Steps<Arrival> {
  const pattern = boardToPattern(from.cells, from);
  let reached = from.generation;
  const report = proxy((generation: number) => (reached = generation));
  const { cells, samples } = yield* inWorker(
    (work) => work.jump(pattern, target, report),
    () => jumpProgress(from, reached, target),
  );
  const result = new Pattern(new CellSet(cells.words, cells.states), {
    rule: pattern.rule,
    generation: target,
  });
  return { snapshot: evolvedSnapshot(from, result), samples };
}

export function identifyJob(pattern: Pattern, show: (description: string) => void): Job {
  function* steps(): Steps {
    const description = yield* inWorker(
      (work) => work.describe(pattern),
      () => ({ label: 'Identifying' }),
    );
    return () => show(description);
  }
  return { steps: steps(), outlasts: 'generations' };
}

/** Asks a new worker, and waits for its answer. The worker ends with the job, however that ends. */
function* inWorker<Answer>(
  ask: (work: Remote<Work>) => Promise<Answer>,
  progress: () => Progress,
): Steps<Answer> {
  let worker: Worker | undefined;
  let outcome: { answer: Answer } | { error: unknown } | 'ended' | undefined;
  const fail = (cause: string): void => {
    outcome ??= { error: new Error(`The background worker failed: ${cause}`) };
  };
  // Inlined, so that it needs no file of its own in whatever bundles this library.
  import('./life.worker.ts?worker&inline')
    .then(({ default: LifeWorker }) => {
      if (outcome) return;
      worker = new LifeWorker();
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        fail(event.message || 'it could not start.');
      });
      ask(wrap<Work>(worker)).then(
        (answer) => (outcome ??= { answer }),
        (error: unknown) => (outcome ??= { error }),
      );
    })
    .catch(() => (outcome ??= { error: new LoadError() }));
  try {
    while (typeof outcome !== 'object') yield { ...progress(), waiting: true };
    if ('error' in outcome) throw outcome.error;
    return outcome.answer;
  } finally {
    outcome = 'ended';
    worker?.terminate();
  }
}
