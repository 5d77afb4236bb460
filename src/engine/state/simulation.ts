import { advance, runAll } from '../../ecs/advance.ts';
import { entityAt, findCell, setState } from '../../ecs/cells.ts';
import { checkOnBoard } from '../../ecs/checks.ts';
import { lifeIn, setTree } from '../../ecs/life.ts';
import { statesIn, useRule } from '../../ecs/states.ts';
import { sortActorQueries } from '../../ecs/storage/query-order.ts';
import { fitTiles } from '../../ecs/systems/fit-tiles.ts';
import type { World } from '../../ecs/world.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { checkGeneration } from '../../life/limits.ts';
import type { Environment } from '../environment.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { Effects } from '../plugins/effects.ts';
import { install, patternOf } from '../plugins/install.ts';
import type { PlayState } from '../plugins/play-state.ts';
import type { Plugin } from '../plugins/plugin.ts';
import { Records } from '../plugins/records.ts';
import type { Registry } from '../plugins/registry.ts';
import { checkResources, keepingSettings } from '../plugins/resources.ts';
import { DEFAULT_SPEED } from '../time/pace.ts';
import { openingBoard } from './opening-board.ts';
import { plainShape, SEED_COUNT, type BoardOptions, type BoardSettings } from './options.ts';
import { boardToPattern } from './placement.ts';
import { untouched, type Provenance, type Snapshot } from './snapshot.ts';
import { applySnapshot, capture, createStage, hasShape, type Stage } from './stage.ts';
import { afterEdit, leavingStart } from './start.ts';
import { onEntities, useEntities } from './vast.ts';

/** The state behind an `Environment`, and every way to change it. Whatever throws changes nothing. */
export class Simulation {
  readonly plugins: readonly Plugin<unknown>[];
  /** Its public face, which plugins are given. */
  readonly environment: Environment;
  readonly records = new Records();
  readonly effects = new Effects();
  readonly #createAnother: () => Simulation;
  #stage: Stage = createStage(plainShape('dead', 0, 0));
  #provenance: Provenance = { seed: 0, density: 0, ...untouched() };
  #scratch: Simulation | undefined;
  /** What the open transaction would go back to. */
  #before: Snapshot | undefined;
  /** Above 0 while a plugin's code runs. */
  #pluginDepth = 0;
  /** A plugin can change its own state and leave the cells alone, which the world's revision would miss. */
  #pluginRuns = 0;
  #acting = false;
  /** Set once a program has been given the world, and so counts on its entities. */
  #exposed = false;

  /** It has an empty board of no size until `begin` or `restore`. */
  constructor(
    plugins: readonly Plugin<unknown>[],
    environment: Environment,
    createAnother: () => Simulation,
  ) {
    this.plugins = plugins;
    this.environment = environment;
    this.#createAnother = createAnother;
  }

  get world(): World {
    return this.#stage.world;
  }

  get registry(): Registry {
    return this.#stage.registry;
  }

  get play(): PlayState {
    return this.#stage.play;
  }

  get can(): Capabilities {
    return this.#stage.can;
  }

  get provenance(): Provenance {
    return this.#provenance;
  }

  get settings(): BoardSettings {
    const { width, height, edges, grid, rule } = this.world;
    const { seed, density } = this.#provenance;
    return { width, height, edges, grid, rule, seed, density };
  }

  /** Generations a second, as the game has it. */
  get speed(): number {
    return this.play.speed ?? this.registry.speed ?? DEFAULT_SPEED;
  }

  get isGame(): boolean {
    return this.plugins.length > 0;
  }

  /** Whether a quadtree may take the place of the entities. */
  get mayBeVast(): boolean {
    return !this.isGame && !this.#exposed;
  }

  /** Whether a plugin's code is changing the state at this moment. */
  get inPlugin(): boolean {
    return this.#pluginDepth > 0;
  }

  /** Grows whenever anything may have changed. */
  get revision(): number {
    return this.world.revision + this.#pluginRuns;
  }

  snapshot(): Snapshot {
    return capture(this.#stage, this.#provenance);
  }

  toPattern(): Pattern {
    return boardToPattern(lifeIn(this.world), this.world);
  }

  /** The world, for a program to keep. Throws a LimitError if the board is too vast for entities. */
  expose(): World {
    useEntities(this);
    this.#exposed = true;
    return this.world;
  }

  stateAt(x: number, y: number): number {
    const { world } = this;
    checkOnBoard(world, x, y);
    return world.tree ? Number(world.tree.has(x, y)) : statesIn(world)[findCell(world, x, y) ?? 0];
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

  /** Runs `action` whole or not at all, and returns the state from before it. */
  transact(action: () => void): Snapshot {
    const enclosing = this.#before;
    if (enclosing) {
      action();
      return enclosing;
    }
    const [stage, provenance, revision] = [this.#stage, this.#provenance, this.revision];
    const [records, effects] = [this.records.write(), this.effects.waiting.length];
    const before = (this.#before = this.snapshot());
    try {
      action();
      return before;
    } catch (error) {
      // Writing the snapshot back counts as a change, and makes a bot think again. So it is done only if needed.
      const touched = this.revision !== revision;
      [this.#stage, this.#provenance] = [stage, provenance];
      if (touched) {
        applySnapshot(stage, before);
        this.records.read(records);
      }
      this.effects.waiting.length = effects;
      throw error;
    } finally {
      this.#before = undefined;
    }
  }

  /** Takes on a state. One of another shape gets a new world, and the old one is kept until that is whole. */
  restore(snapshot: Snapshot): void {
    if (snapshot.tree && !this.mayBeVast) return this.restore(onEntities(snapshot));
    const { board, seed, density, edited, lastEdit, start, about } = snapshot;
    const write = (): void => {
      this.#provenance = { board, seed, density, edited, lastEdit, start, about };
      if (!hasShape(this.world, snapshot)) this.#build(snapshot);
      applySnapshot(this.#stage, snapshot);
    };
    // Only building runs a plugin's code, and so only that can fail.
    if (hasShape(this.world, snapshot)) write();
    else this.transact(write);
  }

  /** Starts over from a dealt or opened board. The plugins' settings stay, and their `reset` systems run. */
  begin(snapshot: Snapshot): void {
    this.transact(() => {
      this.restore(keepingSettings(this.registry, snapshot));
      // A `judge` system may deal the next level.
      this.world.phase = undefined;
      this.#runPlugin(() => runAll(this.registry.systems.reset, this.world));
    });
  }

  /** Begins a new board from the next seed. */
  deal(options: BoardOptions = {}): void {
    const seed = (this.#provenance.seed + 1) % SEED_COUNT;
    this.begin(openingBoard({ pattern: patternOf(this.plugins), ...options }, { ...this.settings, seed }));
  }

  /** Goes back to the start. With no start, plain Life gets a new random board, and a game the same one again. */
  reset(): void {
    const { start, seed } = this.#provenance;
    if (start === null) return this.deal(this.isGame ? { seed } : {});
    if (start === 'now') return;
    // A restarted game counts as another board, so that the shelf keeps the first one too.
    const board = this.isGame ? {} : start.board;
    this.restore(keepingSettings(this.registry, { ...start, board, start: 'now' }));
  }

  setCell(x: number, y: number, state: number): void {
    const { world } = this;
    checkOnBoard(world, x, y);
    if (world.tree) return this.setTree(world.tree.withCells(CellSet.from([[0, 0]]), { x, y }, state > 0));
    // A plugin's edits are not the player's.
    const provenance = this.inPlugin ? this.#provenance : afterEdit(this);
    // On an unbounded board, `entityAt` makes a missing cell, which is not worth it for an empty one.
    const cell = (state ? entityAt : findCell)(world, x, y);
    if (cell !== undefined) setState(world, cell, state);
    this.#provenance = provenance;
  }

  /** An edit of a vast board. */
  setTree(tree: Quadtree): void {
    this.#provenance = afterEdit(this);
    setTree(this.world, tree);
  }

  /** One generation, on the entities. */
  act(): void {
    if (this.#acting) throw new Error('act() cannot be called from a system, in the middle of a generation.');
    if (this.play.result !== null) return;
    checkGeneration(this.world.generation + 1);
    useEntities(this);
    const generation = (): void => {
      this.#provenance = leavingStart(this);
      this.#runPlugin(() => advance(this.world, this.registry.systems));
    };
    this.#acting = true;
    try {
      // The rule alone can fail only before it has changed a cell, which spares plain Life a snapshot.
      if (this.can.skip) generation();
      else this.transact(generation);
    } finally {
      this.#acting = false;
    }
    if (!this.can.tick) this.play.forgetTaps();
  }

  /** Runs a plugin's command, click, tick or bot move. */
  move(action: () => void): void {
    this.transact(() => {
      this.#provenance = leavingStart(this);
      fitTiles(this.world);
      this.#runPlugin(action);
      if (this.can.tick && !this.inPlugin) sortActorQueries(this.world, this.registry.actorKinds.values());
    });
  }

  /** Gives another simulation a state, and this one's records. */
  #fill(copy: Simulation, state: Snapshot): Simulation {
    copy.restore(state);
    copy.records.read(this.records.write());
    return copy;
  }

  /** Replaces the stage with an empty one of another shape, for which each plugin's `setup` runs again. */
  #build(settings: BoardSettings): void {
    const stage = createStage(settings);
    useRule(stage.world, settings.rule);
    stage.world.revision = this.world.revision;
    stage.play.takeInput(this.play);
    // A plugin's `setup` may ask its environment about the new world, so that takes its place first.
    this.#stage = stage;
    this.#runPlugin(() => install(this, stage));
    this.#stage = { ...stage, can: capabilitiesOf(this.plugins, stage.registry, stage.world) };
  }

  /** Runs code that calls a plugin, and then checks that its resources and records still hold only JSON. */
  #runPlugin(code: () => void): void {
    const enclosing = this.#before;
    // A plugin may catch an error and go on, so each call that it makes is a transaction of its own.
    this.#before = undefined;
    this.#pluginDepth++;
    try {
      code();
      if (this.#pluginDepth > 1) return;
      checkResources(this.registry);
      this.records.check();
    } finally {
      this.#pluginDepth--;
      this.#pluginRuns++;
      this.#before = enclosing;
    }
  }
}
