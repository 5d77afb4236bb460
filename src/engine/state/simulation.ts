import { advance, runAll } from '../../ecs/advance.ts';
import { checkWhole } from '../../ecs/checks.ts';
import { expose, takeUpWrites } from '../../ecs/direct-writes.ts';
import { prepareWorld, settleWorld } from '../../ecs/settle.ts';
import type { World } from '../../ecs/world.ts';
import type { BoardOptions, Environment } from '../../interfaces/environment.ts';
import type { Step } from '../../interfaces/input.ts';
import { boardToPattern, type Board } from '../../life/cells/board.ts';
import { CellSet, type Point } from '../../life/cells/cell-set.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { checkGeneration } from '../../life/limits.ts';
import { patternOf } from '../plugins/install.ts';
import { SEED_COUNT, type BoardSettings } from './options.ts';
import { onEntities, openingBoard } from './placement.ts';
import type { Snapshot } from './snapshot.ts';
import { afterEdit, hasLateEdits, leavingStart } from './start.ts';
import { State } from './state.ts';

const ONE_CELL = CellSet.from([[0, 0]]);

/** What is behind an `Environment`: its state, and every way to change it. Whatever throws changes nothing. */
export class Simulation extends State {
  readonly #createAnother: () => Simulation;
  #scratch: Simulation | undefined;
  #acting = false;

  constructor(plugins: State['plugins'], environment: Environment, createAnother: () => Simulation) {
    super(plugins, environment);
    this.#createAnother = createAnother;
  }

  get settings(): BoardSettings {
    const { width, height, edges, grid, rule } = this.world;
    const { seed, density } = this.provenance;
    return { width, height, edges, grid, rule, seed, density };
  }

  /** Generations a second, as the game has it. */
  get speed(): number {
    return this.play.speed ?? this.play.firstSpeed;
  }

  /** As the board's, but it counts what a program has written to `Occupied` as well. */
  get population(): number {
    if (!this.inPlugin) takeUpWrites(this.world);
    return this.board.population;
  }

  toPattern(): Pattern {
    takeUpWrites(this.world);
    return boardToPattern(this.board.cells, this.world);
  }

  /** The world, for a program to keep. Throws a LimitError if the board is too vast for entities. */
  expose(): World {
    this.#useEntities();
    expose(this.world);
    return this.world;
  }

  /** A separate simulation, by default in the same state. */
  copy(state = this.snapshot()): Simulation {
    return this.#fill(this.#createAnother(), state);
  }

  /** A copy that is reused, since building a world takes far longer than filling one. */
  scratch(): Simulation {
    this.#scratch ??= this.#createAnother();
    return this.#fill(this.#scratch, { ...this.snapshot(), start: null });
  }

  /** Starts over from a dealt or opened board. The plugins' settings stay, and their `reset` systems run. */
  begin(snapshot: Snapshot): void {
    this.transact(() => {
      this.restore(this.#keepingSettings(snapshot));
      // A `judge` system may deal the next level.
      this.world.phase = undefined;
      this.runPlugin(() => runAll(this.registry.systems.reset, this.world));
      this.effects.dealtLoops = new Map(this.effects.loops);
    });
  }

  /** Begins a new board from the next seed. */
  deal(options: BoardOptions = {}): void {
    const seed = (this.provenance.seed + 1) % SEED_COUNT;
    this.begin(openingBoard({ pattern: patternOf(this.plugins), ...options }, { ...this.settings, seed }));
  }

  /** Goes back to the start. With no start, plain Life gets a new random board, and a game the same one again. */
  reset(): void {
    const { start, seed } = this.provenance;
    if (start === null) return this.deal(this.isGame ? { seed } : {});
    if (start === 'now') return;
    // A restarted game counts as another board, as does one that loses edits, so that the shelf keeps the first one too.
    const board = this.isGame || hasLateEdits(this.provenance) ? {} : start.board;
    this.restore(this.#keepingSettings({ ...start, board, start: 'now' }));
    for (const [url, isOn] of this.effects.dealtLoops) this.effects.loops.set(url, isOn);
  }

  /** Changes some cells, as the player does by drawing. */
  edit(change: (board: Board) => void): void {
    // A plugin's edits are not the player's.
    const provenance = this.inPlugin ? this.provenance : afterEdit(this);
    change(this.board);
    this.provenance = provenance;
  }

  setCell(x: number, y: number, state: number): void {
    checkWhole(x, y);
    this.draw(ONE_CELL, { x, y }, state);
  }

  draw(cells: CellSet, at: Point, state?: number): void {
    this.edit((board) => board.put(cells, at, state));
  }

  /** One generation, on the entities. */
  act(): void {
    if (this.#acting) throw new Error('act() cannot be called from a system, in the middle of a generation.');
    if (this.play.result !== null) return;
    checkGeneration(this.world.generation + 1);
    this.#useEntities();
    const generation = (): void => advance(this.world, this.registry.systems);
    this.#acting = true;
    try {
      // The rule alone can fail only before it has changed a cell, which spares plain Life a snapshot.
      if (this.can.skip)
        this.thenTellWatchers(() => {
          if (this.world.exposed) this.refresh();
          this.step({ kind: 'generation' }, generation);
        });
      else this.move({ kind: 'generation' }, generation);
    } finally {
      this.#acting = false;
    }
    if (!this.can.tick) this.play.controls.forgetTaps();
  }

  /** Runs a plugin's command, click, tick or bot move. */
  move(step: Step, action: () => void): void {
    this.transact(() => {
      if (!this.inPlugin) prepareWorld(this.world);
      this.step(step, action);
    });
  }

  /** Every step of play comes here, where `replay/recording.ts` notes it. */
  protected step(_step: Step, code: () => void): void {
    this.provenance = leavingStart(this);
    this.runPlugin(code);
  }

  /** Takes up whatever a program or a page has changed, and makes the rest of the world follow from the state. */
  refresh(): void {
    if (this.inPlugin) return;
    settleWorld(this.world);
    prepareWorld(this.world);
  }

  #keepingSettings(snapshot: Snapshot): Snapshot {
    return { ...snapshot, resources: this.resources.keepingSettings(snapshot.resources) };
  }

  /** Gives another simulation a state, and this one's records. */
  #fill(copy: Simulation, state: Snapshot): Simulation {
    copy.restore(state);
    copy.records.restore(this.records.capture());
    return copy;
  }

  #useEntities(): void {
    if (!this.board.hasEntities) this.restore(onEntities(this.snapshot()));
  }
}
