// Cells as plain lists, which suit small objects, and reach as far as a quadtree does.

export type Cell = [number, number];

/** A rectangle by its outermost cells. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf(cells: readonly Cell[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of cells) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Whether a cell is in a box, or at most `margin` cells outside it. */
export function isNear(box: Box, x: number, y: number, margin: number): boolean {
  return (
    x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin
  );
}

export function shifted(cells: readonly Cell[], dx: number, dy: number): Cell[] {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

/** A value for each of some cells. */
export class CellMap<Value> {
  readonly #rows = new Map<number, Map<number, Value>>();

  /** The place of each cell in its list. */
  static of(cells: readonly Cell[]): CellMap<number> {
    const places = new CellMap<number>();
    cells.forEach(([x, y], place) => places.set(x, y, place));
    return places;
  }

  get(x: number, y: number): Value | undefined {
    return this.#rows.get(y)?.get(x);
  }

  has(x: number, y: number): boolean {
    return this.get(x, y) !== undefined;
  }

  set(x: number, y: number, value: Value): void {
    const row = this.#rows.get(y);
    if (row) row.set(x, value);
    else this.#rows.set(y, new Map([[x, value]]));
  }
}

/** Whether two lists, each without repeats, hold the same cells. */
export function sameList(a: readonly Cell[], b: readonly Cell[]): boolean {
  if (a.length !== b.length) return false;
  const places = CellMap.of(a);
  return b.every(([x, y]) => places.has(x, y));
}
