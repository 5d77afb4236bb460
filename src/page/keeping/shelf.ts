// The shelf is where boards and games are kept between visits. The page calls it My boards.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { tryStorage } from './web-storage.ts';

/** What the list shows of a kept board. Its save is stored apart, so that a long list stays quick. */
export interface Entry {
  readonly id: string;
  /** Its game's name, which on our site is that of its folder, or null for plain Life. */
  readonly game: string | null;
  readonly name: string;
  /** Whether the player chose that name, or it is that of a file. */
  readonly named?: boolean;
  /** The `slot` of its game's first note, or '' for none. A write that leaves it out keeps the one that the entry has. */
  readonly slot?: string;
  readonly generation: number;
  /** An image's URL. */
  readonly thumbnail: string;
  /** When it was last worked on. */
  readonly time: number;
  /** A new random id for each write, so that a tab can tell its own work from another's. */
  readonly revision: string;
  /** The save's fingerprint, which is the same for equal saves. */
  readonly print: string;
}

/** One write to the shelf. Making the same one twice does no harm. */
export interface Write {
  readonly entry: Entry;
  readonly save: string;
  /** The revisions of this board that the tab has opened or written. It may replace no other. */
  readonly replaces: readonly string[];
  /** Undoing a delete brings the entry back, with its name, even if an equal one is there. */
  readonly wasDeleted?: boolean;
  /** A board with nothing on it is not kept, so this write only takes away the entry that it replaces. */
  readonly isEmpty?: boolean;
}

interface Stores extends DBSchema {
  entries: { key: string; value: Entry; indexes: { revision: string; print: string } };
  saves: { key: string; value: string };
  /** What `once` has done, such as the prints of the first release's autosaves that have been brought here. */
  moved: { key: string; value: true };
}

const STORES = ['entries', 'saves', 'moved'] as const;

/** A browser can leave a database unopened for ever, and the page has to start without it. */
const PATIENCE_MS = 4000;

/** The names that only describe a board, and so change with it. */
const DESCRIPTION = /^(Board of \S+ × \S+|Unbounded board)$/;

export class Shelf {
  /** Names its database, and begins the keys of all that is stored beside it. */
  readonly name: string;
  #database: Promise<IDBPDatabase<Stores>> | undefined;
  readonly #underWay = new Set<{ abort(): void }>();
  #paused: Promise<void> | undefined;
  #resume: (() => void) | undefined;

  constructor(name = 'lifefield') {
    this.name = name;
  }

  /** Every entry, newest first. */
  async list(): Promise<Entry[]> {
    const entries = await this.#use('readonly', (transaction) => transaction.objectStore('entries').getAll());
    return entries.sort((a, b) => b.time - a.time);
  }

  read(id: string): Promise<{ entry: Entry; save: string } | undefined> {
    return this.#use('readonly', async (transaction) => {
      const [entry, save] = await Promise.all([
        transaction.objectStore('entries').get(id),
        transaction.objectStore('saves').get(id),
      ]);
      return entry && save !== undefined ? { entry, save } : undefined;
    });
  }

  /**
   * Updates the entry that a write replaces. If there is none, because the board is new or another tab has changed it,
   * this adds an entry, unless an equal one is there already. Returns the id of the entry that now holds the save.
   * An entry that joins a slot takes the place of any older one there, unless either has been given a name.
   */
  write({ entry, save, replaces, wasDeleted, isEmpty }: Write): Promise<string> {
    return this.#use('readwrite', async (transaction) => {
      const [entries, saves] = [transaction.objectStore('entries'), transaction.objectStore('saves')];
      const found = await Promise.all(replaces.map((revision) => entries.index('revision').get(revision)));
      const own = found.find((each) => each !== undefined);
      if (isEmpty) {
        if (own) await Promise.all([entries.delete(own.id), saves.delete(own.id)]);
        return entry.id;
      }
      const equal = own || wasDeleted ? undefined : await entries.index('print').get(entry.print);
      // An equal entry keeps its revision, so this tab's next change makes one of its own.
      if (equal) return entries.put({ ...equal, time: Math.max(equal.time, entry.time) });
      const id = own?.id ?? ((await entries.getKey(entry.id)) === undefined ? entry.id : entry.revision);
      const { name, named } = own && (own.named || !DESCRIPTION.test(own.name)) ? own : entry;
      const { game, time, slot = own?.slot } = entry;
      if (slot && slot !== own?.slot && !named)
        for (const other of await entries.getAll())
          if (other.game === game && other.slot === slot && !other.named && other.time <= time)
            await Promise.all([entries.delete(other.id), saves.delete(other.id)]);
      await Promise.all([entries.put({ ...entry, id, name, named, slot }), saves.put(save, id)]);
      return id;
    });
  }

  /** Does something, unless it has been done under this key on any visit. */
  async once(key: string, action: () => unknown): Promise<void> {
    if (await this.#use('readonly', (transaction) => transaction.objectStore('moved').get(key))) return;
    await action();
    await this.#use('readwrite', (transaction) => transaction.objectStore('moved').put(true, key));
  }

  /** Asks the browser not to clear the site's storage by itself. Firefox puts that to the player, so it is asked only once. */
  askToLast(): void {
    this.once('persist', () => void navigator.storage.persist().catch(() => {})).catch(() => {});
  }

  rename(id: string, name: string): Promise<void> {
    return this.#use('readwrite', async (transaction) => {
      const store = transaction.objectStore('entries');
      const entry = await store.get(id);
      if (entry) await store.put({ ...entry, name, named: true });
    });
  }

  /** Returns the write that would bring the entry back. */
  async remove(id: string): Promise<Write | undefined> {
    const removed = await this.read(id);
    await this.#use('readwrite', (transaction) => {
      const stores = [transaction.objectStore('entries'), transaction.objectStore('saves')];
      return Promise.all(stores.map((store) => store.delete(id)));
    });
    return removed && { ...removed, replaces: [removed.entry.revision], wasDeleted: true };
  }

  /**
   * Puts off all work until `resume`, even what is under way. WebKit keeps a page's transactions open while the
   * page is in the back/forward cache, and every later page of the site would wait for them.
   */
  pause(): void {
    this.#paused ??= new Promise((resolve) => (this.#resume = resolve));
    // One that is being committed cannot be aborted, and ends by itself.
    for (const transaction of this.#underWay) tryStorage(() => transaction.abort());
    this.#underWay.clear();
  }

  resume(): void {
    this.#resume?.();
    this.#paused = undefined;
  }

  async #use<Mode extends 'readonly' | 'readwrite', Result>(
    mode: Mode,
    work: (transaction: IDBPTransaction<Stores, typeof STORES, Mode>) => Promise<Result>,
    isRetry = false,
  ): Promise<Result> {
    const connection = (this.#database ??= this.#open());
    try {
      const database = await connection;
      for (;;) {
        await this.#paused;
        const transaction = database.transaction(STORES, mode);
        this.#underWay.add(transaction);
        try {
          return (await Promise.all([work(transaction), transaction.done]))[0];
        } catch (error) {
          // One that `pause` has taken away has not failed, and is done again.
          if (this.#underWay.has(transaction)) throw error;
        } finally {
          this.#underWay.delete(transaction);
        }
      }
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      // A connection that has failed or closed is lost for good, and a new one may work. One that is only late gives no error.
      if (error && !full) {
        if (this.#database === connection) this.#database = undefined;
        if (!isRetry) return this.#use(mode, work, true);
      }
      throw new Error(`The browser's storage is ${full ? 'full' : 'blocked'}.`, { cause: error });
    }
  }

  async #open(): Promise<IDBPDatabase<Stores>> {
    const opening = openDB<Stores>(this.name, 1, {
      upgrade(database) {
        const entries = database.createObjectStore('entries', { keyPath: 'id' });
        entries.createIndex('revision', 'revision');
        entries.createIndex('print', 'print');
        database.createObjectStore('saves');
        database.createObjectStore('moved');
      },
      // Another tab wants to upgrade or delete the database.
      blocking: () => void opening.then((database) => database.close()),
    });
    return new Promise((resolve, reject) => {
      setTimeout(reject, PATIENCE_MS);
      opening.then((database) => {
        this.#database = opening;
        resolve(database);
      }, reject);
    });
  }
}
