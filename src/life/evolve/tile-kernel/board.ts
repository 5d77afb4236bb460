// Where tiles lie. The board runs from (0, 0) to (width - 1, height - 1), and the unbounded plane is just a
// very large board that reports a fault when life crosses its edge. Each function here works along one axis,
// whose length is `extent`.

/** A tile is this many cells on a side. */
export const SIDE = 28;

/** Two generations reach two cells in each direction, so a tile needs this many more columns and rows. */
export const MARGIN = 4;

/** How far right and down the tiles lie after every other step. */
export const SHIFT = MARGIN / 2;

export const enum Edges {
  None,
  Dead,
  Wrap,
}

export let edges = Edges.None;
export let width: i64 = 0;
export let height: i64 = 0;

/** A torus must be at least MARGIN cells across. */
export function setBoard(kind: Edges, columns: f64, rows: f64): void {
  edges = kind;
  width = i64(columns);
  height = i64(rows);
}

function tilesAlong(extent: i64): i32 {
  return i32((extent + SIDE - 1) / SIDE);
}

/**
 * The first cell of a tile. The last tile of a torus takes what is left over, and borrows from the tile
 * before it if that is less than a margin.
 */
export function startOf(index: i32, extent: i64): i64 {
  const start = i64(index) * SIDE;
  return edges == Edges.Wrap ? min(start, extent - MARGIN) : start;
}

/** The tile that a cell is in. */
export function indexAt(cell: i64, extent: i64): i32 {
  return edges == Edges.Wrap && cell >= extent - MARGIN ? tilesAlong(extent) - 1 : i32(cell / SIDE);
}

/** How many cells a tile spans: SIDE, but for the last two of a torus. */
export function sizeOf(index: i32, extent: i64): i32 {
  if (edges != Edges.Wrap) return SIDE;
  const end = index == tilesAlong(extent) - 1 ? extent : startOf(index + 1, extent);
  return i32(end - startOf(index, extent));
}

/** The tile after this one, or before it when `direction` is -1. */
export function nextTo(index: i32, direction: i32, extent: i64): i32 {
  if (edges != Edges.Wrap) return index + direction;
  const count = tilesAlong(extent);
  return (index + direction + count) % count;
}

/** Whether a tile can be advanced with no thought for the edges. */
export function isInland(index: i32, extent: i64): bool {
  if (edges == Edges.Wrap)
    return sizeOf(index, extent) == SIDE && sizeOf(nextTo(index, -1, extent), extent) == SIDE;
  return index > 0 && startOf(index, extent) + SIDE + MARGIN <= extent;
}
