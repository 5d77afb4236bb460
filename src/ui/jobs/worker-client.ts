import { wrap, type Remote } from 'comlink';
import { LoadError } from '../loading.ts';
import type { Work } from './life.worker.ts';

/** One running `life.worker.ts`. */
export class LifeWorker {
  readonly #started: Promise<{ worker: Worker; work: Remote<Work> }>;
  #fail: (error: Error) => void = () => {};

  constructor() {
    // Inlined, so that it needs no file of its own in whatever bundles this library.
    this.#started = import('./life.worker.ts?worker&inline').then(
      ({ default: Inlined }) => {
        const worker = new Inlined();
        worker.addEventListener('error', (event) => {
          event.preventDefault();
          this.#fail(new Error(`The background worker failed: ${event.message || 'it could not start.'}`));
        });
        return { worker, work: wrap<Work>(worker) };
      },
      () => Promise.reject(new LoadError()),
    );
  }

  /** Only the latest question hears of it if the worker itself fails. */
  ask<Answer>(question: (work: Remote<Work>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#started.then(({ work }) => question(work)).then(resolve, reject);
    });
  }

  /** Ends it at once. What it was asked is never answered. */
  end(): void {
    this.#started.then(
      ({ worker }) => worker.terminate(),
      () => {},
    );
  }
}
