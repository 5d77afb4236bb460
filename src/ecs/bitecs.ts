// The only file that reaches into bitecs. Games call bitecs's own functions, and those keep their books in a world's
// `$internal` context. This puts books of our own there, so that a query's answer follows from the state alone, a
// change can be refused as it is made, and a cell costs a few bytes. `test/ecs/bitecs.test.ts` pins what it assumes.
import {
  $internal,
  createEntityIndex,
  hasComponent,
  Prefab,
  registerComponent,
  registerQuery,
  Wildcard,
  type ComponentData,
  type InternalWorld,
  type Query,
  type Relation,
  type RelationTarget,
  type WorldContext,
} from 'bitecs';
import { IdSet, type IdRange } from './storage/id-set.ts';
import { KeptList } from './storage/kept-list.ts';

/** What the engine has to say about each change. */
export interface Keeper {
  /** The id and the first components for `addEntity`. */
  begin(): { id: number; components: readonly object[] };
  /** Throws to refuse `addComponent` or `removeComponent`. */
  checkChange(id: number, component: object, has: boolean): void;
  /** Throws to refuse `removeEntity`. Otherwise it says whether any relation involves the entity. */
  checkRemoval(id: number): boolean;
  changed(id: number, component: object, has: boolean): void;
  removed(id: number): void;
  /** Takes an observer of a query, and returns the function that ends it. */
  observe(members: IdSet, ofAdding: boolean, observer: (id: number) => void): () => void;
  /** Hears that an entity has come into some observed queries or left them, once all queries are right. */
  tell(id: number, queries: readonly IdSet[]): void;
  /** The order in which queries list entities. */
  ranges(): readonly IdRange[];
  /** The order in which an entity lists its components. */
  rank(component: object): number;
}

/** What is kept for a query. */
interface Listing {
  readonly query: Query;
  /** How many were made before it. */
  readonly turn: number;
  readonly members: IdSet;
  readonly list: KeptList;
  observed: boolean;
}

/** The place in the index of an entity that does not exist. */
const NOWHERE = 2 ** 30 - 1;

/** The entities of a world, with their components and the queries that list them. */
export class Entities {
  readonly #world: object;
  readonly #context: WorldContext;
  readonly #keeper: Keeper;
  /** bitecs's index of entities: the living ids, and each id's place among them. */
  readonly #dense: number[] = [];
  readonly #sparse: number[] = [];
  /** Each entity's components. bitecs has such a set for every one, which is most of a cell's size, so cells share one. */
  readonly #own = new Map<number, Set<object>>();
  readonly #ofCells = new Set<object>();
  readonly #cellMasks: number[] = [];
  readonly #cells = new IdSet();
  readonly #listings = new Map<Query, Listing>();
  /** The queries that an entity is in before it has any component, and those that a plain cell is in. */
  readonly #ofNothing: Query[] = [];
  readonly #ofEveryCell = new Set<Listing>();
  readonly #byComponent = new Map<object, Listing>();
  /** Entities whose observers are hearing of their removal. */
  readonly #leaving = new Set<number>();

  /** Takes over a world that has no entities yet. There is room from the start for ids below `firstCell`. */
  constructor(world: object, firstCell: number, keeper: Keeper) {
    [this.#world, this.#keeper] = [world, keeper];
    this.#context = (world as InternalWorld)[$internal];
    lengthen(this.#sparse, firstCell, NOWHERE);
    lengthen(this.#context.entityMasks[0], firstCell, 0);
    Object.assign(this.#context, this.#books());
  }

  /** What bitecs is given in place of its own books. Each has just the members that bitecs uses. */
  #books(): Partial<Record<keyof WorldContext, object>> {
    const [dense, keeper] = [this.#dense, this.#keeper];
    /** The entities that `removeEntity` is at work on. One removal may lead to another. */
    const removals: number[] = [];
    let begun: ReturnType<Keeper['begin']>;
    let isNewQuery = false;
    const entityIndex = {
      ...createEntityIndex(),
      dense,
      sparse: this.#sparse,
      // A new query reads this to visit every entity. Given 0, it leaves that to `#adopt`, which need not visit cells.
      get aliveCount() {
        const count = isNewQuery ? 0 : dense.length;
        isNewQuery = false;
        return count;
      },
      set aliveCount(_) {},
    };
    // With no freed ids in the index, `addEntity` takes the id after this one.
    Object.defineProperty(entityIndex, 'maxId', {
      enumerable: false,
      get: () => (begun = keeper.begin()).id - 1,
      set() {},
    });
    return {
      entityIndex,
      entityComponents: {
        // `addEntity` calls this when it has put the id last in the index.
        set: () => this.add(dense.pop() ?? 0, begun.components),
        // `addComponent` and `removeComponent` call these when they have changed the entity's mask and nothing else.
        get: (id: number) => ({
          add: (component: object) => this.#change(id, component, true),
          delete: (component: object) => this.#change(id, component, false),
          [Symbol.iterator]: () => this.#componentsOf(id).values(),
        }),
        delete() {},
        // `getAllEntities` is a query with no terms, except that it has prefabs too.
        keys: () => [
          ...this.#listing(undefined).list.ids,
          ...[...this.#own.keys()].filter((id) => hasComponent(this.#world, id, Prefab)),
        ],
      },
      // `removeEntity` asks this before it changes anything, and goes through `queries` once it has followed relations.
      entitiesWithRelations: {
        has(id: number) {
          const isRelated = keeper.checkRemoval(id);
          removals.push(id);
          return isRelated;
        },
        add() {},
        delete() {},
      },
      queries: {
        [Symbol.iterator]: () => {
          this.remove(removals.pop() ?? 0);
          return [].values();
        },
        add: (query: Query) => {
          this.#adopt(query);
          isNewQuery = true;
        },
        delete() {},
      },
    };
  }

  /** Whether an entity exists, and is not on its way out. */
  has(id: number): boolean {
    return this.#dense[this.#sparse[id]] === id && !this.#leaving.has(id);
  }

  /** The entities that have a component, in the order of a query. A change makes another list, and leaves this one. */
  with(component: object): readonly number[] {
    return this.#listing(component).list.ids;
  }

  /** bitecs would list these in the order in which they were added, which a load does not bring back. */
  #componentsOf(id: number): object[] {
    const own = this.#own.get(id) ?? this.#ofCells;
    const ranked = Array.from(own, (component) => ({ component, rank: this.#keeper.rank(component) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ component }) => component);
  }

  /** Adds an entity with a given id. */
  add(id: number, components: readonly object[]): void {
    this.#sparse[id] = this.#dense.push(id) - 1;
    this.#own.set(id, new Set());
    for (const component of components) this.#write(id, component, true);
    this.#update(id, this.#queriesOf(components));
  }

  /** Gives an entity a component or takes it away, unchecked, and with none of the consequences of a relation. */
  put(id: number, component: object, has: boolean): void {
    if ((this.#own.get(id) ?? this.#ofCells).has(component) === has) return;
    this.#write(id, component, has);
    this.#update(id, this.#data(component).queries);
  }

  /** Removes an entity, in the same way. Its observers can still read its components. */
  remove(id: number): void {
    if (!this.has(id)) return;
    this.#leaving.add(id);
    try {
      this.#update(id, this.#queriesOf(this.#own.get(id) ?? this.#ofCells));
    } finally {
      for (const component of this.#own.get(id) ?? []) this.#write(id, component, false);
      this.#own.delete(id);
      this.#unindex(id);
      this.#leaving.delete(id);
      this.#keeper.removed(id);
    }
  }

  /** Adds a range of cells at once. bitecs would go through every component and query for each. */
  addCells(from: number, to: number): void {
    const [dense, sparse] = [this.#dense, this.#sparse];
    const shift = dense.length - from;
    lengthen(sparse, to, NOWHERE);
    dense.length = to + shift;
    for (let id = from; id < to; id++) dense[(sparse[id] = id + shift)] = id;
    this.#putCells(from, to, true);
  }

  removeCells(from: number, to: number): void {
    for (let id = from; id < to; id++) {
      if (this.#own.has(id)) this.remove(id);
      else this.#unindex(id);
    }
    this.#putCells(from, to, false);
  }

  /** Gives a component to every cell, and to those that are added later. */
  addToCells(component: object): void {
    const { generationId, bitflag, queries } = this.#data(component);
    const masks = this.#context.entityMasks[generationId];
    this.#ofCells.add(component);
    this.#cellMasks[generationId] |= bitflag;
    for (const [from, to] of this.#cells.ranges()) {
      lengthen(masks, to, 0);
      for (let id = from; id < to; id++) masks[id] |= bitflag;
    }
    for (const query of queries) this.#fill(this.#listings.get(query) as Listing);
  }

  /** bitecs remembers depths in a hierarchy, and does not always notice when they change. This has it start afresh. */
  forgetDepths(): void {
    const { hierarchyActiveRelations, hierarchyData, hierarchyQueryCache } = this.#context;
    if (hierarchyData.size === 0) return;
    for (const cache of [hierarchyActiveRelations, hierarchyData, hierarchyQueryCache]) cache.clear();
  }

  #change(id: number, component: object, has: boolean): void {
    // The change is made again below, unless it is refused.
    this.#mask(id, component, !has);
    this.#keeper.checkChange(id, component, has);
    this.put(id, component, has);
  }

  #write(id: number, component: object, has: boolean): void {
    const own = this.#own.get(id) ?? new Set(this.#ofCells);
    this.#own.set(id, own);
    if (has) own.add(component);
    else own.delete(component);
    this.#mask(id, component, has);
    this.#keeper.changed(id, component, has);
  }

  #mask(id: number, component: object, has: boolean): void {
    const { generationId, bitflag } = this.#data(component);
    const masks = this.#context.entityMasks[generationId];
    masks[id] = has ? masks[id] | bitflag : masks[id] & ~bitflag;
  }

  #unindex(id: number): void {
    const last = this.#dense.pop() ?? id;
    if (last !== id) this.#dense[(this.#sparse[last] = this.#sparse[id])] = last;
    this.#sparse[id] = NOWHERE;
  }

  #putCells(from: number, to: number, exist: boolean): void {
    this.#cells.put(from, to, exist);
    this.#cellMasks.forEach((mask, generation) => {
      lengthen(this.#context.entityMasks[generation], to, 0).fill(exist ? mask : 0, from, to);
    });
    this.forgetDepths();
    for (const { members, list, observed } of this.#ofEveryCell) {
      members.put(from, to, exist);
      list.forget();
      for (let id = from; observed && id < to; id++) this.#keeper.tell(id, [members]);
    }
  }

  /** Brings some queries up to date for one entity. bitecs tells observers half way, when some queries are still wrong. */
  #update(id: number, queries: Iterable<Query>): void {
    const heard: Listing[] = [];
    this.forgetDepths();
    for (const query of queries) {
      const listing = this.#listings.get(query) as Listing;
      if (this.#sortOut(listing, id) && listing.observed) heard.push(listing);
    }
    if (heard.length === 0) return;
    this.#keeper.tell(
      id,
      heard.sort((a, b) => a.turn - b.turn).map(({ members }) => members),
    );
  }

  /** Puts an entity in a query's list or takes it out, and says whether that was a change. */
  #sortOut({ query, members, list }: Listing, id: number): boolean {
    const { entityMasks } = this.#context;
    const belongs =
      matches(query, (generation) => entityMasks[generation][id]) &&
      !this.#leaving.has(id) &&
      !hasComponent(this.#world, id, Prefab);
    if (belongs === members.has(id)) return false;
    members.put(id, id + 1, belongs);
    list.forget();
    return true;
  }

  #fill(listing: Listing): void {
    const hasCells = matches(listing.query, (generation) => this.#cellMasks[generation]);
    if (hasCells || this.#ofEveryCell.delete(listing))
      for (const [from, to] of this.#cells.ranges()) listing.members.put(from, to, hasCells);
    if (hasCells) this.#ofEveryCell.add(listing);
    for (const id of this.#own.keys()) this.#sortOut(listing, id);
    listing.list.forget();
  }

  /** Takes over a new query. bitecs's own list is in an order that depends on the past, and changes under a loop. */
  #adopt(query: Query): void {
    const keeper = this.#keeper;
    const members = new IdSet();
    const list = new KeptList(() => members.list(keeper.ranges()));
    const listing = { query, turn: this.#listings.size, members, list, observed: false };
    const observable = (ofAdding: boolean): object => ({
      notify() {},
      subscribe(observer: (id: number) => void) {
        listing.observed = true;
        return keeper.observe(members, ofAdding, observer);
      },
    });
    const isBuffer = 'buffer' in query.dense;
    let order: ((a: number, b: number) => number) | undefined;
    Object.assign(query, {
      addObservable: observable(true),
      removeObservable: observable(false),
      // bitecs leaves the list alone for an entity that it believes is waiting to be removed.
      toRemove: { has: () => true, remove() {} },
      // A query for a hierarchy sorts the list by depth, and then reads it once.
      sort: (byDepth: typeof order) => (order = byDepth),
    });
    Object.defineProperty(query, 'dense', {
      get() {
        const ids = order ? list.ids.toSorted(order) : list.lend();
        order = undefined;
        return isBuffer ? Uint32Array.from(ids) : ids;
      },
    });
    this.#listings.set(query, listing);
    if (matches(query, () => 0)) this.#ofNothing.push(query);
    this.#fill(listing);
  }

  /** The engine's own query for a component, or for all entities. */
  #listing(component: object | undefined): Listing {
    const key = component ?? this;
    if (!this.#byComponent.has(key)) {
      const terms = component ? [component] : [];
      this.#byComponent.set(key, this.#listings.get(registerQuery(this.#world, terms)) as Listing);
    }
    return this.#byComponent.get(key) as Listing;
  }

  /** The queries that an entity with some components may be in. */
  #queriesOf(components: Iterable<object>): Query[] {
    const queries = [...this.#ofNothing];
    for (const component of components)
      for (const query of this.#data(component).queries) queries.push(query);
    return queries;
  }

  #data(component: object): ComponentData {
    return this.#context.componentMap.get(component) ?? registerComponent(this.#world, component);
  }
}

/** Whether an entity with some masks is in a query. bitecs has this test too, and does not export it. */
function matches(query: Query, maskIn: (generation: number) => number): boolean {
  let hasOne = query.orComponents.length === 0;
  for (const generation of query.generations) {
    const mask = maskIn(generation);
    if (mask & query.notMasks[generation] || ~mask & query.masks[generation]) return false;
    hasOne ||= (mask & query.orMasks[generation]) !== 0;
  }
  return hasOne;
}

/** An array that grew by a write far past its end would become a slow dictionary. */
function lengthen(array: number[], length: number, filler: number): number[] {
  const from = array.length;
  if (length <= from) return array;
  array.length = length;
  return array.fill(filler, from);
}

/** A component such as `ChildOf(parent)`. */
export interface Pair {
  readonly relation: Relation<unknown>;
  readonly target: RelationTarget;
}

const [RELATION, TARGET, RELATION_DATA] = ['relation', 'pairTarget', 'relationData'].map((name) =>
  Symbol.for(`bitecs-${name}`),
);

/** bitecs marks a pair with its relation and its target, and has no function that reads them. */
export function pairOf(component: object): Pair | undefined {
  const relation = Reflect.get(component, RELATION);
  return relation && { relation, target: Reflect.get(component, TARGET) };
}

/** Whether a relation was made `withStore`, which gives each of its pairs data that the engine cannot see. */
export function hasStore(relation: Relation<unknown>): boolean {
  return Reflect.get(relation, RELATION_DATA).initStore !== undefined;
}

// `Wildcard` is global, and keeps a pair for every relation that has been used. A relation's callback would then keep
// its world alive for good, so those pairs are held weakly.
const wildcard: {
  pairsMap: Pick<Map<unknown, object>, 'has' | 'get'> & { set(key: unknown, pair: object): unknown };
} = Reflect.get(Wildcard, RELATION_DATA);
const [strong, weak] = [wildcard.pairsMap, new WeakMap<object, object>()];
wildcard.pairsMap = {
  has: (key) => strong.has(key) || weak.has(key as object),
  get: (key) => strong.get(key) ?? weak.get(key as object),
  set: (key, pair) => (typeof key === 'function' ? weak.set(key, pair) : strong.set(key, pair)),
};
