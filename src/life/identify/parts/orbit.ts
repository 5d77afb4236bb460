import { boxOf, shifted, type Box, type Cell } from './cell-list.ts';
import type { Repeat } from '../watch.ts';
import { mod } from '../whole-numbers.ts';

/** All the phases of something that repeats. */
export interface Orbit extends Repeat {
  readonly phases: readonly Cell[][];
  /** The box around each phase. */
  readonly boxes: readonly Box[];
  /** A box that glides along at the orbit's average speed, and so holds each phase in its turn. */
  readonly hull: Box;
  /** Whether it was found on a grid with edges, and not on the plane. */
  readonly onGrid: boolean;
}

/**
 * Cells that would repeat if they were alone: an orbit in a place. At the time `-age`, they are its first phase moved
 * by (x, y). Time counts generations, and 0 is the one at which the part was found.
 */
export interface Part {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
  readonly age: number;
}

export function orbitFrom(phases: Cell[][], dx: number, dy: number, onGrid = false): Orbit {
  const period = phases.length;
  const boxes = phases.map(boxOf);
  const corners = boxes.flatMap(({ left, top, right, bottom }, phase): Cell[] => {
    const [x, y] = [(dx * phase) / period, (dy * phase) / period];
    return [
      [left - x, top - y],
      [right - x, bottom - y],
    ];
  });
  return { period, dx, dy, phases, boxes, hull: boxOf(corners), onGrid };
}

export function moves({ dx, dy }: Repeat): boolean {
  return dx !== 0 || dy !== 0;
}

export function sameVelocity(a: Repeat, b: Repeat): boolean {
  return a.dx * b.period === b.dx * a.period && a.dy * b.period === b.dy * a.period;
}

/** Which phase a part is in at some time, and how far that is moved. */
export function placeAt({ orbit, x, y, age }: Part, time: number): { phase: number; x: number; y: number } {
  const phase = mod(time + age, orbit.period);
  const laps = (time + age - phase) / orbit.period;
  return { phase, x: x + laps * orbit.dx, y: y + laps * orbit.dy };
}

export function cellsAt(part: Part, time: number): Cell[] {
  const { phase, x, y } = placeAt(part, time);
  return shifted(part.orbit.phases[phase], x, y);
}

export function populationAt(parts: readonly Part[], time: number): number {
  return parts.reduce((sum, { orbit, age }) => sum + orbit.phases[mod(time + age, orbit.period)].length, 0);
}
