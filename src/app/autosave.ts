import { packSave, unpackSave } from './packing.ts';

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Functions, because a browser that blocks storage throws as soon as it is named. */
export interface Stores {
  /** Shared by all tabs, and kept for good. */
  shared(): Store;
  /** This tab's own, which outlasts a reload. */
  own(): Store;
}

const BROWSER_STORES: Stores = { shared: () => localStorage, own: () => sessionStorage };

/**
 * One game's autosave. Each tab has a copy of its own, and writes over the shared one only if
 * that still holds what this tab last saw there.
 */
export class Autosave {
  readonly key: string;
  readonly #stores: Stores;
  #seen: string | null = null;

  constructor(game: string | undefined, stores = BROWSER_STORES) {
    this.key = game === undefined ? 'lifefield' : `lifefield:${game}`;
    this.#stores = stores;
  }

  /** The stored save as `open` reads it, if there is one. A save that it throws on is never written over unasked. */
  read<T>(open: (save: string) => T): T | undefined {
    const stored = explained(
      () => this.#stores.own().getItem(this.key) ?? this.#stores.shared().getItem(this.key),
    );
    const opened = stored === null ? undefined : open(unpackSave(stored));
    this.#seen = stored;
    return opened;
  }

  /** Returns false if it left the shared copy alone, because that holds something else. */
  write(save: string, force = false): boolean {
    const packed = packSave(save);
    return explained(() => {
      const shared = this.#stores.shared();
      const free = force || [null, this.#seen, packed].includes(shared.getItem(this.key));
      if (free) {
        shared.setItem(this.key, packed);
        this.#seen = packed;
      }
      this.#stores.own().setItem(this.key, packed);
      return free;
    });
  }
}

function explained<T>(useStorage: () => T): T {
  try {
    return useStorage();
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    throw new Error(`The browser's storage is ${full ? 'full' : 'blocked'}.`, { cause: error });
  }
}
