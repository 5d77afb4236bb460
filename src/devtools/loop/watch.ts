// Runs the watch on exactness in the time that a page has to spare.
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Feature, Page } from '../../page/page.ts';
import { Exactness, type Check } from './exactness.ts';

const REST_MS = 1000;
/** After a check it rests at least this many times as long as that took. */
const REST_FACTOR = 10;
const SLICE_MS = 3;
/** A page that is never idle still gets a slice this often. */
const LONGEST_WAIT_MS = 30;
/** Past these, to make a twin takes longer than a frame and cannot be done in pieces. */
const LARGE = { cells: 128 * 128, actors: 500 };

/** Tells of the first difference, and then stops. */
export function watchExactness(
  { simulation, runner, surface }: Pick<Page, 'simulation' | 'runner' | 'surface'>,
  tell: (difference: string) => void,
): Feature {
  let exactness: Exactness | undefined = new Exactness(simulation);
  let check: Check | undefined;
  let spent = 0;

  function work(): void {
    if (surface.signal.aborted || !exactness) return;
    if (!runner.pilot) exactness.note();
    if (!runner.running || simulation.play.result !== null || !isLarge(simulation))
      check ??= exactness.nextCheck();
    const started = performance.now();
    const step = quietly(() => {
      let latest = check?.next();
      while (latest?.done === false && performance.now() < started + SLICE_MS) latest = check?.next();
      return latest;
    });
    spent += performance.now() - started;
    if (step?.done === false) return whenIdle(work);
    if (step?.value) {
      exactness = undefined;
      return tell(step.value);
    }
    setTimeout(() => whenIdle(work), Math.max(REST_MS, spent * REST_FACTOR));
    [check, spent] = [undefined, 0];
  }

  whenIdle(work);
  return { changed: ({ kind }) => exactness?.note(kind) };
}

function isLarge({ world }: Simulation): boolean {
  const { Actor, Occupied } = world.components;
  const cells = world.grid.endless ? world.entities.with(Occupied).length : world.width * world.height;
  return cells > LARGE.cells || world.entities.with(Actor).length > LARGE.actors;
}

function whenIdle(work: () => void): void {
  if (typeof requestIdleCallback === 'function') requestIdleCallback(work, { timeout: LONGEST_WAIT_MS });
  else setTimeout(work, LONGEST_WAIT_MS);
}

/** Whoever logs from a system wants to hear the game, and not its twin. */
function quietly<Result>(work: () => Result): Result {
  const { log, info, debug, warn, table } = console;
  const usual = { log, info, debug, warn, table };
  for (const name of Object.keys(usual)) Reflect.set(console, name, () => {});
  try {
    return work();
  } finally {
    Object.assign(console, usual);
  }
}
