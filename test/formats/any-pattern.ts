import fc from 'fast-check';
import { CellSet } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { anyRule } from '../support/arbitraries.ts';

const between = (min, max) => fc.integer({ min, max });
const note = fc.stringMatching(/^[A-Za-zé$!#.]([\w é$!#.]{0,20}[a-z$!])?$/);

/** Runs of cells in a box of up to 100 × 12, somewhere on the plane or on a grid that holds it, with notes. */
export const anyPattern = fc
  .record({
    runs: fc.array(fc.tuple(between(0, 59), between(0, 11), between(1, 40)), { maxLength: 30, size: 'max' }),
    rule: anyRule,
    grid: fc.option(fc.tuple(fc.constantFrom('P', 'T'), between(120, 131), between(30, 41)), { freq: 2 }),
    corner: fc.tuple(between(-1e6, 1e6), between(-1e6, 1e6)),
    generation: fc.nat(),
    name: fc.option(note, { nil: undefined }),
    author: fc.option(note, { nil: undefined }),
    comments: fc.array(note, { maxLength: 3 }),
  })
  .map(({ runs, rule, grid, corner, ...details }) => {
    const [left, top] = grid ? [(corner[0] % 10) - 50, (corner[1] % 5) - 10] : corner;
    const cells = runs.flatMap(([x, y, length]) => Array.from({ length }, (_, i) => [left + x + i, top + y]));
    const suffix = grid ? `:${grid[0]}${grid[1]},${grid[2]}` : '';
    return new Pattern(CellSet.from(cells), { ...details, rule: rule + suffix });
  });
