// A machine is a gun, puffer or rake. Its proof is by induction: the engine, left alone for one period, gives itself
// again and some output. If no output ever meets the engine, other output or the ash around, that goes on for ever.
import { ashOf, sortOut } from './ash.ts';
import { boxOf, CellMap, isNear, shifted, type Cell } from '../parts/cell-list.ts';
import { meetingTime, meetsSeries } from './meeting.ts';
import { cellsAt, orbitFrom, populationAt, type Part } from '../parts/orbit.ts';
import { populationCycle } from './settling.ts';
import type { Space } from '../parts/space.ts';
import type { Repeat } from '../watch.ts';

export interface Machine {
  readonly engine: Part;
  /** What the engine lets go at the end of its first period. */
  readonly output: readonly Part[];
  /** All else, including what it made earlier. */
  readonly ash: readonly Part[];
}

/** The core of an engine is the cells that do not repeat, even when grouped with neighbors this far away. */
const CORE_REACHES = [2, 4, 8];

/** The engine is the core and the parts near it, such as its own blocks or escorts. Each of these margins is tried. */
const MARGINS = [12, 32, 80, 200];

/** A core may come back by chance before the whole engine does. */
const MOST_CANDIDATES = 3;

/** The machine that some cells hold, if it has one of the periods that `mayBe` allows, up to `longest`. */
export function machineIn(
  space: Space,
  cells: readonly Cell[],
  longest: number,
  mayBe: (period: number) => boolean,
): Machine | null {
  const { parts, active: core } = sortOut(space, cells, CORE_REACHES);
  if (core.length === 0) return null;
  const box = boxOf(core);
  const divisions = MARGINS.map((margin) => {
    const [engine, rest]: Cell[][] = [[...core], []];
    for (const own of parts.map((part) => cellsAt(part, 0))) {
      const side = own.some(([x, y]) => isNear(box, x, y, margin)) ? engine : rest;
      for (const cell of own) side.push(cell);
    }
    return { engine, rest };
  }).filter(({ engine }, i, all) => engine.length !== all[i - 1]?.engine.length);

  let candidates = 0;
  for (const repeat of returnsOf(space, core, divisions[divisions.length - 1].engine, longest, mayBe)) {
    for (const { engine, rest } of divisions) {
      const machine = assemble(space, engine, rest, repeat);
      if (machine && runsClear(space, machine)) return machine;
    }
    if (++candidates === MOST_CANDIDATES) break;
  }
  return null;
}

/** A machine's population in each of so many generations, from time 0. */
export function forecast({ engine, output, ash }: Machine, generations: number): number[] {
  const { period } = engine.orbit;
  const made: number[] = [];
  for (let time = 0; time < generations; time++)
    made.push(time < period ? 0 : made[time - period] + populationAt(output, time));
  const cycle = Math.min(generations, populationCycle(ash) ?? Infinity);
  const around = Array.from({ length: cycle }, (_, time) => populationAt(ash, time));
  return made.map((cells, time) => cells + populationAt([engine], time) + around[time % cycle]);
}

/** Yields each time and place at which the core's shape is seen again as the cells around it run. */
function* returnsOf(
  space: Space,
  core: Cell[],
  around: Cell[],
  longest: number,
  mayBe: (period: number) => boolean,
): Generator<Repeat> {
  const [anchorX, anchorY] = core[0];
  // Cells from all over the core rule a place out sooner than neighbors do.
  const probes = [core[core.length - 1], core[core.length >> 1], ...core];
  const at = space.run(around);
  for (let period = 1; period <= longest; period++) {
    if (!mayBe(period)) continue;
    const now = [...at(period)];
    const live = CellMap.of(now);
    for (const [x, y] of now) {
      const [dx, dy] = [x - anchorX, y - anchorY];
      if (Math.max(Math.abs(dx), Math.abs(dy)) > period) continue;
      if (probes.every((cell) => live.has(cell[0] + dx, cell[1] + dy))) yield { period, dx, dy };
    }
  }
}

/** The machine, if the engine alone gives itself and some ash after a period, and the rest is ash too. */
function assemble(space: Space, cells: Cell[], rest: Cell[], { period, dx, dy }: Repeat): Machine | null {
  const after = [...space.run(cells)(period)];
  const again = CellMap.of(shifted(cells, dx, dy));
  const extra = after.filter(([x, y]) => !again.has(x, y));
  if (extra.length === 0 || after.length !== cells.length + extra.length) return null;
  const output = ashOf(space, extra);
  if (typeof output === 'string') return null;
  const ash = ashOf(space, rest);
  if (typeof ash === 'string') return null;
  const at = space.run(cells);
  const phases = Array.from({ length: period }, (_, time) => [...at(time)]);
  const orbit = orbitFrom(phases, dx, dy);
  return {
    engine: { orbit, x: 0, y: 0, age: 0 },
    output: output.map((part) => ({ ...part, age: -period })),
    ash,
  };
}

/** Whether nothing ever meets. Each period is the first one moved, so what holds for the first output holds for all. */
function runsClear(space: Space, { engine, output, ash }: Machine): boolean {
  const step = engine.orbit;
  const meetsOutput = (part: Part, firstCopy: number): boolean =>
    output.some((model) => meetsSeries(space, part, model, step, step.period, firstCopy));
  return (
    output.every((part) => meetingTime(space, engine, part, step.period) === null && !meetsOutput(part, 1)) &&
    ash.every((part) => meetingTime(space, engine, part) === null && !meetsOutput(part, 0))
  );
}
