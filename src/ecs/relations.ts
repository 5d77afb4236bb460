// With a pair such as `ChildOf(parent)`, bitecs gives both entities some wildcard pairs, for its queries and removals.
// Which of those it takes away again depends on the order of events. So they are counted here, and set right.
import { Wildcard, type Relation } from 'bitecs';
import { pairOf, type Entities, type Pair } from './bitecs.ts';
import { FIRST_TILE } from './storage/ids.ts';

/** For each declared relation by name, the targets of each actor that has any, in the order in which they were added. */
export type Targets = ReadonlyMap<string, ReadonlyMap<number, readonly number[]>>;

export function isWildcardPair({ relation, target }: Pair): boolean {
  return relation === Wildcard || target === Wildcard;
}

/** The relations of one world. */
export class Relations {
  /** The name of each one that a plugin declared. */
  readonly declared = new Map<Relation<unknown>, string>();
  readonly #entities: Entities;
  /** For each entity, how many pairs call for each of its wildcard pairs. */
  readonly #counts = new Map<number, Map<object, number>>();
  /** Wildcard pairs that an entity may have and should not, or the other way round. */
  #unsure: [id: number, pair: object][] = [];
  /** The targets in each declared relation as they are, and a copy of that. No list is changed once it is made. */
  readonly #targets = new Map<Relation<unknown>, Map<number, readonly number[]>>();
  #packed: Targets | undefined;

  constructor(entities: Entities) {
    this.#entities = entities;
  }

  involves(id: number): boolean {
    return this.#counts.has(id);
  }

  /** Notes that an entity has gained or lost a component, which may be a pair. */
  changed(id: number, component: object, has: boolean): void {
    const pair = pairOf(component);
    if (!pair) return;
    if (isWildcardPair(pair)) return void this.#unsure.push([id, component]);
    const { relation, target } = pair;
    if (id < FIRST_TILE && this.declared.has(relation)) this.#noteTarget(id, relation, target as number, has);
    this.#count(id, [relation(Wildcard) as object, Wildcard(target), Wildcard(Wildcard)], has);
    if (typeof target === 'number')
      this.#count(target, [Wildcard(id), Wildcard(relation), Wildcard(Wildcard)], has);
  }

  /** Gives each entity just the wildcard pairs that its relations call for. */
  tidy(): void {
    while (this.#unsure.length > 0) {
      for (const [id, pair] of this.#unsure.splice(0))
        if (this.#entities.has(id)) this.#entities.put(id, pair, this.#counts.get(id)?.has(pair) ?? false);
    }
  }

  /** Asking again is free until a relation changes. */
  pack(): Targets {
    if (this.#packed?.size === this.declared.size) return this.#packed;
    const byId = (relation: Relation<unknown>): Map<number, readonly number[]> =>
      new Map([...(this.#targets.get(relation) ?? [])].sort((a, b) => a[0] - b[0]));
    return (this.#packed = new Map(Array.from(this.declared, ([relation, name]) => [name, byId(relation)])));
  }

  /** Takes away the pairs that are not as `wanted` has them. Returns the function that adds those it lacks. */
  prune(wanted: Targets): () => void {
    const now = this.pack();
    const put = (these: Targets, others: Targets, has: boolean): void => {
      for (const [relation, name] of these === others ? [] : this.declared) {
        for (const [actor, targets] of these.get(name) ?? []) {
          if (String(targets) === String(others.get(name)?.get(actor))) continue;
          for (const target of targets) this.#entities.put(actor, relation(target) as object, has);
        }
      }
      this.tidy();
    };
    put(now, wanted, false);
    return () => put(wanted, now, true);
  }

  #noteTarget(actor: number, relation: Relation<unknown>, target: number, has: boolean): void {
    const all = this.#targets.get(relation) ?? new Map<number, readonly number[]>();
    const others = all.get(actor)?.filter((each) => each !== target) ?? [];
    if (has || others.length > 0) all.set(actor, has ? [...others, target] : others);
    else all.delete(actor);
    this.#targets.set(relation, all);
    this.#packed = undefined;
  }

  #count(id: number, pairs: object[], has: boolean): void {
    const counts = this.#counts.get(id) ?? new Map<object, number>();
    for (const pair of pairs) {
      const count = (counts.get(pair) ?? 0) + (has ? 1 : -1);
      if (count > 0) counts.set(pair, count);
      else counts.delete(pair);
      this.#unsure.push([id, pair]);
    }
    if (counts.size > 0) this.#counts.set(id, counts);
    else this.#counts.delete(id);
  }
}
