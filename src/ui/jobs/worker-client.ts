// The page's side of `life.worker.ts`.
import { proxy, wrap, type Remote } from 'comlink';
import type { Simulation } from '../../engine/state/simulation.ts';
import { writeBack } from '../../engine/time/fast-forward.ts';
import type { Job, Progress, Steps } from '../../engine/time/jobs.ts';
import { jumpProgress } from '../../engine/time/jump.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import type { Work } from './life.worker.ts';

/** The route for a jump on which `evolve`'s kernel does the work. */
export function* byWorker(simulation: Simulation, target: number): Steps {
  const from = simulation.toPattern();
  let reached = from.generation;
  const words = yield* inWorker(
    (work) =>
      work.jump(
        from,
        target,
        proxy((generation) => (reached = generation)),
      ),
    () => jumpProgress(from.generation, reached, target),
  );
  return () =>
    writeBack(simulation, new Pattern(new CellSet(words), { rule: from.rule, generation: target }));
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
    .catch(() => fail('it could not be loaded.'));
  try {
    while (typeof outcome !== 'object') yield { ...progress(), waiting: true };
    if ('error' in outcome) throw outcome.error;
    return outcome.answer;
  } finally {
    outcome = 'ended';
    worker?.terminate();
  }
}
