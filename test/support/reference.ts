/**
 * Life in its plainest form, sharing no code with the product. Cells are [x, y] pairs. With `dead` or `wrap`
 * edges the board runs from (0, 0) to (width - 1, height - 1).
 */
export function referenceStep(cells, { rule = 'B3/S23', edges = 'none', width = 0, height = 0 } = {}) {
  const [birth, survival] = rule.split('/');
  const alive = new Set(cells.map(String));
  const counts = new Map([...alive].map((key) => [key, 0]));
  for (const [cx, cy] of cells) {
    for (const [dx, dy] of AROUND) {
      let [x, y] = [cx + dx, cy + dy];
      if (edges === 'wrap') [x, y] = [(x + width) % width, (y + height) % height];
      if (edges === 'dead' && (x < 0 || y < 0 || x >= width || y >= height)) continue;
      counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? 0) + 1);
    }
  }
  const next = [...counts].filter(([key, count]) => (alive.has(key) ? survival : birth).includes(count));
  return sorted(next.map(([key]) => key.split(',').map(Number)));
}

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Cells in reading order, for comparing. */
export function sorted(cells) {
  return [...cells].toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
}
