import { MIDDLE } from '../../rules/rule.ts';
import { CellMap, type Cell } from '../parts/cell-list.ts';
import type { Orbit } from '../parts/orbit.ts';
import { Partition } from '../parts/partition.ts';
import { BLOCK, type Space } from '../parts/space.ts';

/** A cell's surroundings in one phase. Live cells are numbered through all the phases. */
interface Site {
  /** The live cells among itself and its neighbors, and the bit that each has in its block. */
  readonly members: number[];
  readonly bits: number[];
  /** The cell itself in the next phase, if it is alive then. */
  readonly next: number | undefined;
}

/**
 * Splits an orbit into the objects that would each do the same alone, and gives the phases of each. So a bi-block is
 * two objects, but an aircraft carrier is one, since each half keeps the other from growing.
 */
export function split(space: Space, orbit: Orbit): Cell[][][] {
  const cells = orbit.phases.flatMap((phase, time) => phase.map((cell) => ({ cell, time })));
  space.budget.spend(16 * cells.length);
  const partition = new Partition(cells.length);
  const staysEmpty: Site[] = [];
  for (const site of sitesOf(space, orbit)) {
    const { members, next } = site;
    if (next !== undefined) for (const member of members) partition.join(member, next);
    else if (members.length > 1) staysEmpty.push(site);
  }
  // Two pieces that were just joined may now need a third.
  for (let isStable = false; !isStable;) {
    isStable = true;
    for (const site of staysEmpty) {
      if (!needsOthers(site, partition, space.rule.table)) continue;
      for (const member of site.members) partition.join(member, site.members[0]);
      isStable = false;
    }
  }
  return partition.classesOf(cells).map((members) => {
    const phases = orbit.phases.map((): Cell[] => []);
    for (const { cell, time } of members) phases[time].push(cell);
    return phases;
  });
}

/** Whether one piece alone would bring a cell to life which all together leave empty. */
function needsOthers({ members, bits }: Site, partition: Partition, table: string): boolean {
  const pieces = members.map((member) => partition.find(member));
  if (pieces.every((piece) => piece === pieces[0])) return false;
  return pieces.some(
    (piece) => table[bits.reduce((block, bit, i) => (pieces[i] === piece ? block | bit : block), 0)] === '1',
  );
}

function* sitesOf(space: Space, { phases, period, dx, dy, onGrid }: Orbit): Generator<Site> {
  // Seen from the cell that a step leads to, this one lies the opposite way, and a block's bits run against reading order.
  const steps = [...BLOCK.entries()].filter(([step]) => (space.rule.neighborhood | MIDDLE) & (1 << step));
  let first = 0;
  for (const [time, phase] of phases.entries()) {
    const isLast = time === period - 1;
    const following = CellMap.of(phases[(time + 1) % period]);
    const firstFollowing = isLast ? 0 : first + phase.length;
    const sites = new CellMap<Site>();
    const found: Site[] = [];
    const siteAt = ([x, y]: Cell): Site => {
      const known = sites.get(x, y);
      if (known) return known;
      const place = isLast ? following.get(x - dx, y - dy) : following.get(x, y);
      const site = { members: [], bits: [], next: place === undefined ? undefined : firstFollowing + place };
      sites.set(x, y, site);
      found.push(site);
      return site;
    };
    for (const [place, [x, y]] of phase.entries()) {
      for (const [step, [right, down]] of steps) {
        const cell: Cell | undefined = onGrid ? space.cellAt(x + right, y + down) : [x + right, y + down];
        if (!cell) continue;
        const { members, bits } = siteAt(cell);
        members.push(first + place);
        bits.push(1 << step);
      }
    }
    yield* found;
    first += phase.length;
  }
}
