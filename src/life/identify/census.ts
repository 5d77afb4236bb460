import type { Pattern } from '../cells/pattern.ts';
import { evolve } from '../evolve/evolve.ts';
import { hasCodes } from './objects/apgcode.ts';
import { ashOf, firstCrossing } from './proofs/ash.ts';
import { unlessTooLarge } from './parts/budget.ts';
import type { Part } from './parts/orbit.ts';
import { whenSettled } from './proofs/settling.ts';
import { Space } from './parts/space.ts';
import { thingsOf, type Thing } from './objects/things.ts';

export type { Thing } from './objects/things.ts';

/** One kind of object, and how many of it there are. */
export interface ObjectCount {
  /** Its canonical code, such as `xs4_33`. */
  readonly apgcode: string;
  /** Its common name, such as `Block`. Only objects of Conway's Life have one. */
  readonly name: string | null;
  readonly count: number;
}

const LONGEST_PERIOD = 1024;

/**
 * A ship that is passing something closely cannot be told from one that hits it. So when the pattern is not seen to be
 * ash, it is run this many generations past the next such pass and tried again. After the last try it is not run.
 */
const DELAYS = [64, 256, 1024, null];

/** A pattern whose population grows this many times over between tries has not settled. */
const MOST_SWELLING = 16;

/**
 * The objects of a pattern that is still, oscillates or has settled, or null if it has not. It is null too for a rule
 * that has no codes, for a grid that is twisted, shifted or endless, and past 250,000 live cells.
 */
export function thingsIn(pattern: Pattern): Thing[] | null {
  const space = Space.of(pattern, LONGEST_PERIOD);
  if (!space) return null;
  return unlessTooLarge(() => {
    let later = pattern;
    for (const delay of DELAYS) {
      const cells = [...later.cells()];
      const ash = ashOf(space, cells);
      if (typeof ash !== 'string') {
        const settled = whenSettled(space, pattern, ash, later.generation, pattern.generation + 1);
        return settled === pattern ? thingsOf(space, ash, pattern.generation - later.generation) : null;
      }
      if (delay === null) break;
      later = evolve(later, delay + (ash === 'converging' ? firstCrossing(space, cells) : 0));
      if (later.population > MOST_SWELLING * pattern.population) break;
    }
    return null;
  });
}

/** The census of a pattern that is known to repeat, or null if it cannot be taken. */
export function censusOfRepeating(pattern: Pattern, period: number): ObjectCount[] | null {
  const space = Space.of(pattern, period);
  if (!space || !hasCodes(space.rule)) return null;
  return unlessTooLarge(() => {
    const cells = [...pattern.cells()];
    const ash = ashOf(space, cells);
    if (typeof ash !== 'string') return censusOfParts(space, ash);
    const whole = space.partOf(cells);
    return whole && censusOfParts(space, [whole]);
  });
}

export function censusOfParts(space: Space, parts: readonly Part[]): ObjectCount[] | null {
  const things = unlessTooLarge(() => thingsOf(space, parts, 0));
  return things && censusOf(things);
}

/** How many there are of each kind of object, most common first. */
export function censusOf(things: readonly Thing[]): ObjectCount[] {
  const kinds = new Map<string, { apgcode: string; name: string | null; count: number }>();
  for (const { apgcode, name } of things) {
    const kind = kinds.get(apgcode) ?? { apgcode, name, count: 0 };
    kinds.set(apgcode, kind);
    kind.count++;
  }
  const label = ({ name, apgcode }: ObjectCount): string => name ?? apgcode;
  return [...kinds.values()].toSorted((a, b) => b.count - a.count || (label(a) < label(b) ? -1 : 1));
}
