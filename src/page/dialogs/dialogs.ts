import type { Surface } from '../surface.ts';

/** Keeps a page to one dialog at a time. The dialogs themselves load on demand, and open through `modal.tsx`. */
export class Dialogs {
  readonly surface: Surface;
  /** Called just before one opens. */
  onOpen: (() => void) | undefined;
  #close: (() => void) | undefined;

  constructor(surface: Surface) {
    this.surface = surface;
  }

  get isOpen(): boolean {
    return this.#close !== undefined;
  }

  /** Makes way for a dialog, which `close` will take away. */
  begin(close: () => void): void {
    this.surface.signal.throwIfAborted();
    this.close();
    this.onOpen?.();
    this.#close = close;
  }

  close(): void {
    const close = this.#close;
    this.#close = undefined;
    close?.();
  }
}
