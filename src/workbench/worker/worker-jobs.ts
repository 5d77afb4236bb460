// What the page asks of its workers.
import type { Remote } from 'comlink';
import { revivePattern } from '../../life/cells/as-tree.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { Job, Progress, Steps } from '../../session/jobs.ts';
import type { Work } from './life.worker.ts';
import { LifeWorker } from './worker-client.ts';

/** If the worker has been busy this long with a request that was dropped, the next request gets a new worker. */
const PATIENCE_MS = 500;
/** An idle worker is ended after this long, since it may hold a great deal of memory. */
const IDLE_MS = 60_000;

/** Advances `start`, or else its own last answer. It may do fewer generations than asked, to answer in time for a frame. */
export type RemoteRun = (generations: number, start?: Pattern) => Promise<Pattern>;

/** Runs high speeds and vast boards in a worker. That lasts from one frame to the next so that HashLife keeps what it has learned. */
export function runInWorker(signal: AbortSignal): RemoteRun {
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

  return async (generations, start) => {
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
  };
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
  return { kind: 'question', steps: steps(), outlasts: 'generations', canceled: `${label} was canceled.` };
}

/** Asks a new worker, and waits for its answer. The worker ends with the job, however that ends. */
export function* inWorker<Answer>(
  ask: (work: Remote<Work>) => Promise<Answer>,
  progress: () => Progress,
): Steps<Answer> {
  const worker = new LifeWorker();
  try {
    return yield* awaiting(worker.ask(ask), () => ({ ...progress(), waiting: true }));
  } finally {
    worker.end();
  }
}

/** Yields what `meanwhile` gives, until a promise has settled. */
export function* awaiting<Answer, Yield>(
  pending: Promise<Answer>,
  meanwhile: () => Yield,
): Generator<Yield, Answer> {
  let outcome: { answer: Answer } | { error: unknown } | undefined;
  pending.then(
    (answer) => (outcome = { answer }),
    (error: unknown) => (outcome = { error }),
  );
  while (!outcome) yield meanwhile();
  if ('error' in outcome) throw outcome.error;
  return outcome.answer;
}
