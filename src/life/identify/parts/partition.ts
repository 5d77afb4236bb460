/** A union-find structure: the numbers below `size` begin in a class each, and classes are then joined. */
export class Partition {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, member) => member);
  }

  /** The member that stands for a member's class. */
  find(member: number): number {
    const parents = this.#parents;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  join(a: number, b: number): void {
    this.#parents[this.find(a)] = this.find(b);
  }

  /** The items in their classes, where item i belongs to member i. */
  classesOf<Item>(items: readonly Item[]): Item[][] {
    const classes = new Map<number, Item[]>();
    items.forEach((item, member) => {
      const others = classes.get(this.find(member));
      if (others) others.push(item);
      else classes.set(this.find(member), [item]);
    });
    return [...classes.values()];
  }
}
