// Who hears of an entity that comes into a query or leaves it, and when.
import type { Column } from './components.ts';
import { asGame, isGameRunning, type Dice } from './game-code.ts';
import type { IdSet } from './storage/id-set.ts';

interface Observer {
  readonly ofAdding: boolean;
  /** One that `setup` made is part of the game's rules. Any other only watches, as a view does. */
  readonly isRule: boolean;
  readonly hear: (id: number) => void;
}

/** What watchers have yet to hear of one entity in one query. */
interface News {
  readonly wasIn: boolean;
  /** Its values when it last left. */
  row?: number[];
}

/** The part of a world that this needs. */
type Observed = Dice & { readonly actorColumns: readonly Column[] };

/** The observers of one world. */
export class Observers {
  /** While this is set, watchers wait. They hear at the end what came of a move, and nothing if it was refused. */
  holding = false;
  /** Whether a game may still add observers. One from later on would be missing after a load. */
  inSetup = false;
  readonly #world: Observed;
  readonly #all = new Map<IdSet, Set<Observer>>();
  readonly #news = new Map<IdSet, Map<number, News>>();
  #muted = false;

  constructor(world: Observed) {
    this.#world = world;
  }

  get hasNews(): boolean {
    return this.#news.size > 0;
  }

  add(query: IdSet, ofAdding: boolean, hear: (id: number) => void): () => void {
    const observer = { ofAdding, isRule: isGameRunning(), hear };
    if (observer.isRule && !this.inSetup)
      throw new Error(
        'An observer that is added during play would be missing after a load. Call observe in setup.',
      );
    const observers = this.#all.get(query) ?? new Set();
    this.#all.set(query, observers.add(observer));
    return () => void observers.delete(observer);
  }

  /** Makes changes that are no events of the game, such as a load. The game's own observers hear nothing of them. */
  quietly(change: () => void): void {
    const muted = this.#muted;
    this.#muted = true;
    try {
      change();
    } finally {
      this.#muted = muted;
    }
  }

  tell(id: number, queries: readonly IdSet[]): void {
    const events = queries.map((query) => ({ query, added: query.has(id) }));
    // Watchers come first, since one of the game's observers may throw.
    for (const { query, added } of events) {
      if (!this.holding) this.#call(query, id, added, false);
      else if ([...(this.#all.get(query) ?? [])].some(({ isRule }) => !isRule)) this.#note(query, id, added);
    }
    if (this.#muted) return;
    asGame(this.#world, () => events.forEach(({ query, added }) => this.#call(query, id, added, true)));
  }

  /** Tells the watchers what is different now. One that hears of a removal finds the values that the entity left with. */
  tellNews(): void {
    const all = this.takeNews();
    for (const added of [false, true]) {
      for (const [query, news] of all) {
        for (const [id, { wasIn, row }] of news) {
          if (wasIn === added || query.has(id) !== added) continue;
          if (added) this.#call(query, id, true, false);
          else this.#withRow(id, row, () => this.#call(query, id, false, false));
        }
      }
    }
  }

  takeNews(): [IdSet, Map<number, News>][] {
    const all = [...this.#news];
    this.#news.clear();
    return all;
  }

  #note(query: IdSet, id: number, added: boolean): void {
    const news = this.#news.get(query) ?? new Map<number, News>();
    const entry = news.get(id) ?? { wasIn: !added };
    if (!added) entry.row = this.#rowOf(id);
    this.#news.set(query, news.set(id, entry));
  }

  #call(query: IdSet, id: number, added: boolean, rules: boolean): void {
    for (const { ofAdding, isRule, hear } of Array.from(this.#all.get(query) ?? []))
      if (ofAdding === added && isRule === rules) hear(id);
  }

  /** An entity's value in every column. */
  #rowOf(id: number): number[] {
    return this.#world.actorColumns.map((column) => column[id]);
  }

  /** Gives an entity other values for as long as some code runs. */
  #withRow(id: number, row: number[] | undefined, code: () => void): void {
    const write = (values: number[] = []): void =>
      values.forEach((value, i) => (this.#world.actorColumns[i][id] = value));
    const now = this.#rowOf(id);
    write(row);
    try {
      code();
    } finally {
      write(now);
    }
  }
}
