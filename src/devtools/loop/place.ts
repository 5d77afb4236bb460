// A dev server reloads the page when a file is saved. This keeps a game's place across that.
import { boardOf } from '../../engine/plugins/install.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { messageOf } from '../../life/arguments.ts';
import { packSave, unpackSave } from '../../page/keeping/packed-save.ts';
import { recall, type Work } from '../../page/keeping/tab-memory.ts';
import type { Feature, Page } from '../../page/page.ts';
import { carryIn, carryOut } from './carry.ts';
import { noteOf, recallOf, releaseName } from './memory.ts';
import { isUntouched } from './runs.ts';

interface Place {
  readonly address: string;
  /** The board that the code asked for. */
  readonly board: string;
  readonly clock: 'waiting' | 'running' | 'paused';
  /** What was carried out, packed. It is left out if there was no room for it. */
  readonly game?: string;
}

/** How a game began in this page: at its place, or else afresh, and then perhaps for a reason. */
interface Arrival {
  readonly board: string;
  readonly clock?: Place['clock'];
  readonly problem?: string;
}

const arrivals = new WeakMap<Simulation, Arrival>();
const reopened = new WeakSet<Simulation>();

function arrive(simulation: Simulation): Arrival {
  const arrival = arrivals.get(simulation) ?? takeUpPlace(simulation);
  arrivals.set(simulation, arrival);
  return arrival;
}

function takeUpPlace(simulation: Simulation): Arrival {
  const { plugins, can, settings } = simulation;
  const { width, height, grid, rule } = can.chooseBoard ? settings : boardOf(plugins);
  const board = [width, height, grid.suffix, rule.spelling].join();
  const place = recallOf<Place>(simulation, 'place');
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!place || load?.type !== 'reload' || place.address !== load.name.split('#')[0]) return { board };
  try {
    if (place.board !== board) throw new Error('Its board has another size, other edges or another rule.');
    if (!place.game) throw new Error('The browser had no room for it.');
    carryIn(simulation, JSON.parse(unpackSave(place.game)));
    return { board, clock: place.clock };
  } catch (error) {
    return {
      board,
      problem: `The game starts afresh, since its place could not be kept. ${messageOf(error)}`,
    };
  }
}

/** Tells a page that keeps boards of the place, and of the entry in My boards that it belongs to. */
export async function reopen(
  simulation: Simulation,
  key = '',
): Promise<{ snapshot: Snapshot; work?: Work } | undefined> {
  if (reopened.has(simulation) || !arrive(simulation).clock) return undefined;
  reopened.add(simulation);
  const { work } = await recall(key);
  return { snapshot: simulation.snapshot(), work };
}

/** The feature that takes a game to its place, and notes the place as the page is left. */
export class PlaceKeeper implements Feature {
  readonly #page: Page;
  /** The player's own game, while a replay is shown in its place. */
  #aside: Snapshot | undefined;
  #hasChanged = false;
  #wasRunning = false;
  #startsAfresh = false;

  constructor(page: Page) {
    const { simulation, runner, messages, surface } = (this.#page = page);
    const { signal } = surface;
    // This waits for the clock to be started, and for whatever a program does straight after `runSimulation`.
    queueMicrotask(() => {
      if (signal.aborted) return;
      const { clock = 'waiting', problem } = arrive(simulation);
      if (problem) messages.warn(problem);
      if (clock !== 'waiting') runner.resume();
      if (clock === 'paused') runner.pause();
    });
    // A page that is being left goes out of sight, which pauses it.
    window.addEventListener('beforeunload', () => (this.#wasRunning = runner.running), { signal });
    window.addEventListener('pagehide', () => this.#leave(), { signal });
  }

  startAfresh(): void {
    this.#startsAfresh = true;
    location.reload();
  }

  changed(): void {
    this.#hasChanged = true;
  }

  setAside(isAside: boolean): void {
    this.#aside = isAside ? this.#page.simulation.snapshot() : undefined;
  }

  close(): void {
    noteOf(this.#page.simulation, 'place');
    releaseName(this.#page.simulation);
  }

  #leave(): void {
    const { simulation, runner } = this.#page;
    const state = this.#aside ?? simulation.snapshot();
    const { board, clock: arrivedWith } = arrive(simulation);
    noteOf(simulation, 'place');
    if (this.#startsAfresh || (isUntouched(state) && !this.#hasChanged && !arrivedWith)) return;
    const isRunning = (this.#wasRunning || runner.running) && !this.#aside;
    const clock = runner.waiting ? 'waiting' : isRunning ? 'running' : 'paused';
    const carried = carryOut(simulation, state);
    // Without room for all of it, the input goes first.
    [carried, { ...carried, input: undefined }, undefined].some((kept) => {
      const game = kept && packSave(JSON.stringify(kept));
      return noteOf(simulation, 'place', { address: location.href.split('#')[0], board, clock, game });
    });
  }
}
