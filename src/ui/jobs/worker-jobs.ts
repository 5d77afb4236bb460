// What the page asks of its workers.
import { proxy, type Remote } from 'comlink';
import { boardToPattern } from '../../engine/state/placement.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { Background } from '../../engine/time/background.ts';
import { evolvedSnapshot } from '../../engine/time/fast-forward.ts';
import type { Job, Progress, Steps } from '../../engine/time/jobs.ts';
import { jumpProgress, type Arrival } from '../../engine/time/routes.ts';
import { revivePattern } from '../../life/cells/as-tree.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { Work } from './life.worker.ts';
import { LifeWorker } from './worker-client.ts';

/** If the worker has been busy this long with a request that was dropped, the next request gets a new worker. */
const PATIENCE_MS = 500;
/** An idle worker is ended after this long, since it may hold a great deal of memory. */
const IDLE_MS = 60_000;

/** Runs high speeds and vast boards in a worker. That lasts from one frame to the next so that HashLife keeps what it has learned. */
export function backgroundOf(signal: AbortSignal): Background {
  let worker: LifeWorker | undefined;
  let busySince = Infinity;
  /** The latest answer, from which a new worker can go on. */
  let last: Pattern | undefined;
  let idle: ReturnType<typeof setTimeout> | undefined;
  function end(): void {
    clearTimeout(idle);
    worker?.end();
    worker = undefined;
  }
  signal.addEventListener('abort', end);

  async function advance(generations: number, start?: Pattern): Promise<Pattern> {
    clearTimeout(idle);
    if (performance.now() - busySince > PATIENCE_MS) end();
    const from = start ?? (worker ? undefined : last);
    busySince = performance.now();
    try {
      last = revivePattern(
        await (worker ??= new LifeWorker()).ask((work) => work.advance(generations, from)),
      );
    } catch (error) {
      end();
      throw error;
    }
    busySince = Infinity;
    idle = setTimeout(end, IDLE_MS);
    return last;
  }
  return { route: byWorker, advance };
}

function* byWorker(from: Snapshot, target: number, simulation: Simulation): Steps<Arrival> {
  const start = boardToPattern(from.cells, from);
  let reached = from.generation;
  const report = proxy((generation: number) => (reached = generation));
  const { pattern, samples } = yield* inWorker(
    (work) => work.jump(start, target, report),
    () => jumpProgress(from, reached, target),
  );
  return { snapshot: evolvedSnapshot(from, revivePattern(pattern), simulation.mayBeVast), samples };
}

/** A question about the board, whose answer stays true as generations pass. */
export function workerJob<Answer>(
  label: string,
  ask: (work: Remote<Work>) => Promise<Answer>,
  show: (answer: Answer) => void,
): Job {
  function* steps(): Steps {
    const answer = yield* inWorker(ask, () => ({ label }));
    return () => show(answer);
  }
  return { steps: steps(), outlasts: 'generations' };
}

/** Asks a new worker, and waits for its answer. The worker ends with the job, however that ends. */
function* inWorker<Answer>(
  ask: (work: Remote<Work>) => Promise<Answer>,
  progress: () => Progress,
): Steps<Answer> {
  const worker = new LifeWorker();
  let outcome: { answer: Answer } | { error: unknown } | undefined;
  worker.ask(ask).then(
    (answer) => (outcome = { answer }),
    (error: unknown) => (outcome = { error }),
  );
  try {
    while (!outcome) yield { ...progress(), waiting: true };
    if ('error' in outcome) throw outcome.error;
    return outcome.answer;
  } finally {
    worker.end();
  }
}
