import { CellSet } from '../../cells/cell-set.ts';
import { unwrapTorus } from '../../cells/torus.ts';
import { codeOfPhases, hasCodes, nameOf } from './apgcode.ts';
import { sameList, shifted, type Cell } from '../parts/cell-list.ts';
import { cellsAt, moves, placeAt, type Orbit, type Part } from '../parts/orbit.ts';
import type { Space } from '../parts/space.ts';
import { split } from './split.ts';

/** One object, with the cells that it has now. */
export interface Thing {
  apgcode: string;
  name: string | null;
  cells: [number, number][];
}

/** One object of an orbit, with its cells in each of the orbit's phases. */
interface Piece {
  readonly apgcode: string;
  readonly name: string | null;
  readonly phases: Cell[][];
}

/** The objects that make up some parts, with their cells at some time, or null if one of them has no code. */
export function thingsOf(space: Space, parts: readonly Part[], time: number): Thing[] | null {
  if (!hasCodes(space.rule)) return null;
  const known = new Map<Orbit, (Piece | null)[]>();
  const things: Thing[] = [];
  for (const part of parts) {
    const { orbit } = part;
    const pieces = known.get(orbit) ?? split(space, orbit).map((phases) => pieceOf(space, orbit, phases));
    known.set(orbit, pieces);
    const { phase, x, y } = placeAt(part, time);
    for (const piece of pieces) {
      if (!piece) return null;
      things.push({ apgcode: piece.apgcode, name: piece.name, cells: shifted(piece.phases[phase], x, y) });
    }
  }
  return things;
}

function pieceOf(space: Space, whole: Orbit, phases: Cell[][]): Piece | null {
  const onPlane = whole.onGrid ? cycleOnPlane(space, phases) : ownCycle(whole, phases);
  // What holds only thanks to the grid has the code of its cells, and no name.
  const cycle = onPlane ?? {
    phases: ownCycle(whole, phases).phases.map((cells) => inOnePiece(space, cells)),
    moves: false,
  };
  const apgcode = codeOfPhases(cycle.phases, cycle.moves);
  return apgcode === null ? null : { apgcode, name: onPlane && nameOf(apgcode, space.rule), phases };
}

interface Cycle {
  readonly phases: readonly Cell[][];
  readonly moves: boolean;
}

/** A piece's own cycle, which may be shorter than that of the whole. */
function ownCycle(whole: Orbit, phases: Cell[][]): Cycle {
  const { period, dx, dy } = whole;
  const isCycle = (time: number): boolean =>
    time > 0 &&
    period % time === 0 &&
    sameList(shifted(phases[0], (dx * time) / period, (dy * time) / period), phases[time]);
  const own = phases.findIndex((_, time) => isCycle(time));
  return { phases: own < 0 ? phases : phases.slice(0, own), moves: moves(whole) };
}

/** The cycle on the plane of a piece on a grid, if it does the same in both. */
function cycleOnPlane(space: Space, phases: Cell[][]): Cycle | null {
  const part = space.partOnPlane(inOnePiece(space, phases[0]));
  if (!part || phases.length % part.orbit.period !== 0) return null;
  const isSame = phases.every((cells, time) => cells.length === cellsAt(part, time).length);
  return isSame ? { phases: part.orbit.phases, moves: moves(part.orbit) } : null;
}

function inOnePiece({ torus }: Space, cells: Cell[]): Cell[] {
  return torus ? [...unwrapTorus(CellSet.from(cells), torus)] : cells;
}
