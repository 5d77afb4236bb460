import type { Simulation } from '../../engine/state/simulation.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { Thing } from '../../life/identify/census.ts';
import type { Change } from '../../session/display.ts';
import { LifeWorker } from '../worker/worker-client.ts';
import type { Settling } from './settling.ts';

/** A board with no edges seldom repeats as a whole, since gliders leave it. It is searched this often instead. */
const SEARCH_MS = 2000;
const MOST_CREATURES = 5000;
/** A board is not searched before this generation, unless the player points at it. */
const FIRST_GENERATION = 30;
const IDLE_MS = 5000;

interface Search {
  readonly revision: number;
  readonly time: number;
  done: boolean;
}

/**
 * Ash is what a board settles into: still lifes, oscillators and departing spaceships. This has a worker search the
 * board for those objects, so that the page can offer a list of them and name the one that is pointed at.
 */
export class AshWatch {
  readonly #simulation: Simulation;
  readonly #settling: Settling;
  #worker: LifeWorker | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;
  /** The latest search. Any change but a generation makes it worthless. */
  #search: Search | undefined;
  #things: readonly Thing[] | null = null;

  constructor(simulation: Simulation, settling: Settling, signal: AbortSignal) {
    [this.#simulation, this.#settling] = [simulation, settling];
    signal.addEventListener('abort', () => this.#endWorker());
  }

  /** Whether the board has settled, and has something to show for it beside spaceships on their way. */
  get hasAsh(): boolean {
    const { world, board, can } = this.#simulation;
    if (!can.skip || !can.edit || board.population === 0) return false;
    // Objects have no codes under these rules, or on these grids.
    if (world.rule.states > 2 || world.rule.table[0] === '1' || !world.grid.isPlain) return false;
    return (
      this.#settling.period !== undefined ||
      (this.#things?.some(({ apgcode }) => !apgcode.startsWith('xq')) ?? false)
    );
  }

  /** What the object at a cell is called. It may be a generation behind, so a cell that touches it will do. */
  nameAt({ x, y }: Point): string | undefined {
    const { corner } = this.#simulation.world.grid;
    const within = (reach: number): Thing | undefined =>
      this.#things?.find(({ cells }) =>
        cells.some(
          (cell) => Math.max(Math.abs(cell[0] - corner.x - x), Math.abs(cell[1] - corner.y - y)) <= reach,
        ),
      );
    const thing = within(0) ?? within(1);
    return thing?.name ?? thing?.apgcode;
  }

  changed({ kind }: Change): void {
    if (kind === 'generation') return;
    if (this.#search?.done === false) this.#endWorker();
    this.#search = undefined;
    this.#things = null;
  }

  /** Call it in each frame. While the player is `pointing` with the lens, it keeps up with every generation. */
  update(pointing: boolean, now: number): void {
    const simulation = this.#simulation;
    const { world, board, revision, can } = simulation;
    const last = this.#search;
    if (!can.skip || board.population > MOST_CREATURES || last?.done === false || last?.revision === revision)
      return;
    const isDue = now - (last?.time ?? -Infinity) > SEARCH_MS;
    const mayHaveSettled = world.edges === 'none' && world.generation >= FIRST_GENERATION && !this.#things;
    if (!(pointing ? this.#things || isDue : mayHaveSettled && isDue)) return;

    const search: Search = (this.#search = { revision, time: now, done: false });
    const pattern = simulation.toPattern();
    const take = (things: Thing[] | null): void => {
      if (this.#search !== search) return;
      search.done = true;
      this.#things = things;
      this.#idle = setTimeout(() => this.#endWorker(), IDLE_MS);
    };
    clearTimeout(this.#idle);
    // The player did not ask for this, so a failure is not reported.
    (this.#worker ??= new LifeWorker()).ask((work) => work.things(pattern)).then(take, () => take(null));
  }

  #endWorker(): void {
    clearTimeout(this.#idle);
    this.#worker?.end();
    this.#worker = undefined;
  }
}
