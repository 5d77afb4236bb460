import type { Remote } from 'comlink';
import { LoadError } from '../../page/loading.ts';
import type { Work as LifeWork } from './life.worker.ts';

/** Where an answer goes. Comlink holds on to an unanswered call for good, so it is given only this, which `end` empties. */
interface Asker<Answer> {
  resolve?: (answer: Answer) => void;
  reject?: (error: unknown) => void;
}

function relay<Answer>(answer: Promise<Answer>, asker: Asker<Answer>): void {
  answer.then(
    (value) => asker.resolve?.(value),
    (error: unknown) => asker.reject?.(error),
  );
}

/** One running worker, which exposes `Work`. */
export class WorkerClient<Work> {
  readonly #started: Promise<{ worker: Worker; work: Remote<Work> }>;
  #asker: Asker<never> = {};

  /** A worker is inlined, so that it needs no file of its own in whatever bundles this library. */
  constructor(loading: Promise<{ default: new () => Worker }>) {
    this.#started = Promise.all([loading, import('comlink')]).then(
      ([{ default: Inlined }, { wrap }]) => {
        const worker = new Inlined();
        worker.onerror = (event) => {
          event.preventDefault();
          this.#asker.reject?.(
            new Error(`The background worker failed: ${event.message || 'it could not start.'}`),
          );
        };
        return { worker, work: wrap<Work>(worker) };
      },
      () => Promise.reject(new LoadError()),
    );
  }

  /** Only the latest question is answered. */
  ask<Answer>(question: (work: Remote<Work>) => Promise<Answer>): Promise<Answer> {
    this.#forget();
    return new Promise((resolve, reject) => {
      const asker: Asker<Answer> = (this.#asker = { resolve, reject });
      relay(
        this.#started.then(({ work }) => question(work)),
        asker,
      );
    });
  }

  /** Ends it at once. What it was asked is never answered. */
  end(): void {
    this.#forget();
    this.#started.then(
      ({ worker }) => {
        worker.terminate();
        // Comlink holds the worker for as long as `work` lives, and this listener would keep that alive.
        worker.onerror = null;
      },
      () => {},
    );
  }

  #forget(): void {
    this.#asker.resolve = this.#asker.reject = undefined;
  }
}

/** One running `life.worker.ts`. */
export class LifeWorker extends WorkerClient<LifeWork> {
  constructor() {
    super(import('./life.worker.ts?worker&inline'));
  }
}
