import { EMPTY, LEAF_LEVEL, LEAF_SIDE, rowOf, type Root, type SquareStore } from './squares.ts';

/** The cells under a root, moved one row down or up. Golly's squares lie one row lower than ours. */
export function shiftRows(store: SquareStore, top: Root, by: 1 | -1): Root {
  // `source` is the square above or below, whose nearest row moves in. Results are kept for each pair.
  const known = new Map<number, Map<number, number>>();
  function shifted(square: number, source: number, level: number): number {
    if (square === EMPTY && source === EMPTY) return EMPTY;
    let bySource = known.get(square);
    if (!bySource) known.set(square, (bySource = new Map<number, number>()));
    let result = bySource.get(source);
    if (result !== undefined) return result;
    const { squares } = store;
    result =
      level === LEAF_LEVEL
        ? store.leaf((y) =>
            rowOf(squares, y - by < 0 || y - by >= LEAF_SIDE ? source : square, (y - by) & 15),
          )
        : store.joinEach((i) => {
            const isFirst = i < 2 === by > 0;
            return shifted(
              store.quarter(square, i),
              store.quarter(isFirst ? source : square, i ^ 2),
              level - 1,
            );
          });
    bySource.set(source, result);
    return result;
  }
  const { root, level } = store.widen(top, top.level + 1);
  return store.narrow({ root: shifted(root, EMPTY, level), level });
}
