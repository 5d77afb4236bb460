import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { WELL_KNOWN } from '../../src/formats/well-known.ts';
import { CellSet, CellSetBuilder } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';

/** The RLE of a square of cells around the origin, each alive by the toss of a seeded coin. */
export function soup(side, rule = 'B3/S23') {
  const random = xoroshiro128plus(side);
  const builder = new CellSetBuilder();
  for (let y = -side / 2; y < side / 2; y++) {
    for (let x = -side / 2; x < side / 2; x += 8) builder.addBits(x, y, uniformInt(random, 0, 255));
  }
  return formatPattern(new Pattern(builder.build(), { rule }), 'rle');
}

function classic(name) {
  return WELL_KNOWN.find((pattern) => pattern.name === name).rle;
}

/** Making a quadtree of these cells takes many times as long as running them on tiles. */
export const SCATTERED = {
  group: 'life',
  name: '200,000 cells over 1e9 × 1e9',
  generations: 1,
  rle: () => {
    const random = xoroshiro128plus(1);
    const cells = Array.from({ length: 200_000 }, () => [
      uniformInt(random, 0, 1e9),
      uniformInt(random, 0, 1e9),
    ]);
    return formatPattern(new Pattern(CellSet.from(cells)), 'rle');
  },
};

/** Each is sized so that QuickLife takes one to three seconds on the machine in docs/performance.md. */
export const WORKLOADS = [
  { group: 'life', name: 'Fresh soup, 2048 × 2048', generations: 5000, rle: () => soup(2048) },
  { group: 'life', name: 'Soup run long, 512 × 512', generations: 500_000, rle: () => soup(512) },
  { group: 'life', name: 'Gosper glider gun', generations: 60_000, rle: () => classic('Gosper glider gun') },
  { group: 'life', name: 'Puffer 2', generations: 150_000, rle: () => classic('Puffer 2') },
  { group: 'life', name: 'Space rake', generations: 50_000, rle: () => classic('Space rake') },
  { group: 'life', name: 'Breeder 1', generations: 8000, rle: () => classic('Breeder 1') },
  {
    group: 'rule',
    name: 'HighLife soup, 2048 × 2048',
    generations: 100_000,
    rle: () => soup(2048, 'B36/S23'),
  },
  {
    group: 'rule',
    name: 'Day & Night soup, 1024 × 1024',
    generations: 30_000,
    rle: () => soup(1024, 'B3678/S34678'),
  },
  {
    group: 'grid',
    name: 'Soup on a torus, 1024 × 1024',
    generations: 1000,
    rle: () => soup(1024, 'B3/S23:T1024,1024'),
  },
  {
    group: 'grid',
    name: 'Soup within dead edges, 1000 × 1000',
    generations: 1000,
    rle: () => soup(1000, 'B3/S23:P1000,1000'),
  },
];
