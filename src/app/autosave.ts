import { packSave, unpackSave } from './packed-save.ts';

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** Functions, because a browser that blocks storage throws as soon as it is named. */
export interface Stores {
  /** Shared by all tabs, and kept for good. */
  shared(): Store;
  /** This tab's own, which outlasts a reload. */
  own(): Store;
}

const BROWSER_STORES: Stores = { shared: () => localStorage, own: () => sessionStorage };

const nowhere = (): Store => ({ getItem: () => null, setItem() {} });
/** For a game under `npm run dev`, where each reload has new code that an older save may not suit. */
const NO_STORES: Stores = { shared: nowhere, own: nowhere };

/**
 * One game's autosave. Each tab has a copy of its own, and writes over the shared one only if
 * that still holds what this tab last saw there.
 */
export class Autosave {
  readonly key: string;
  readonly #stores: Stores;
  #seen: string | null = null;

  constructor(
    game: string | undefined,
    stores = game !== undefined && import.meta.env.DEV ? NO_STORES : BROWSER_STORES,
  ) {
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

  /** Whether the shared copy holds something other than what this tab read or wrote. */
  get overtaken(): boolean {
    return ![null, this.#seen].includes(explained(() => this.#stores.shared().getItem(this.key)));
  }

  /** Returns false if it left the shared copy alone, because that holds something else. */
  write(save: string, force = false): boolean {
    const packed = packSave(save);
    return explained(() => {
      const shared = this.#stores.shared();
      const free = force || !this.overtaken || shared.getItem(this.key) === packed;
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
