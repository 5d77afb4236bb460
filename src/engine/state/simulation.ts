import { advance, runAll } from '../../ecs/advance.ts';
import { entityAt, findCell, setState } from '../../ecs/cells.ts';
import { checkOnBoard } from '../../ecs/checks.ts';
import { expose, takeUpWrites } from '../../ecs/direct-writes.ts';
import { asGame } from '../../ecs/game-code.ts';
import { lifeIn, setTree } from '../../ecs/life.ts';
import { cleanWorld, prepareWorld, settleWorld } from '../../ecs/settle.ts';
import { statesIn, useRule } from '../../ecs/states.ts';
import type { World } from '../../ecs/world.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import type { Quadtree } from '../../life/cells/quadtree.ts';
import { checkGeneration } from '../../life/limits.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { Records } from '../data/records.ts';
import type { Image } from '../data/image.ts';
import type { Store } from '../data/store.ts';
import type { Environment } from '../environment.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { Effects } from '../plugins/effects.ts';
import { install, patternOf } from '../plugins/install.ts';
import type { PlayState } from '../plugins/play-state.ts';
import type { Plugin } from '../plugins/plugin.ts';
import type { Registry } from '../plugins/registry.ts';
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
  /** Counts the changes that the world's revision would miss, such as those to a plugin's own state. */
  #changes = 0;
  /** After a change that was taken back, the revision stays what it was until the next. */
  #unchanged = { count: 0, revision: 0 };
  /** Whether a state has been restored since watchers were last told of changes. */
  #restored = false;
  #acting = false;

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

  get resources(): Store {
    return this.#stage.resources;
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
    return !this.isGame && !this.world.exposed;
  }

  /** Whether a plugin's code is changing the state at this moment. */
  get inPlugin(): boolean {
    return this.#pluginDepth > 0;
  }

  /** Grows whenever anything may have changed. */
  get revision(): number {
    const count = this.world.revision + this.#changes;
    return count === this.#unchanged.count ? this.#unchanged.revision : count;
  }

  /** As the world's, but it counts what a program has written to `Occupied` as well. */
  get population(): number {
    if (!this.inPlugin) takeUpWrites(this.world);
    return this.world.population;
  }

  snapshot(): Snapshot {
    return this.#capture().state;
  }

  toPattern(): Pattern {
    takeUpWrites(this.world);
    return boardToPattern(lifeIn(this.world), this.world);
  }

  /** The world, for a program to keep. Throws a LimitError if the board is too vast for entities. */
  expose(): World {
    useEntities(this);
    expose(this.world);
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
    const [stage, provenance] = [this.#stage, this.#provenance];
    const { state: before, records } = this.#capture();
    const [revision, effects, derived] = [this.revision, this.effects.waiting.length, [...stage.derived]];
    this.#before = before;
    try {
      this.#thenTellWatchers(action);
      return before;
    } catch (error) {
      [this.#stage, this.#provenance] = [stage, provenance];
      this.#thenTellWatchers(() => {
        this.records.restore(records);
        this.#apply(before);
      });
      for (const [key, kept] of derived) stage.derived.set(key, kept);
      this.effects.waiting.length = effects;
      this.#unchanged = { count: this.world.revision + this.#changes, revision };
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
      if (hasShape(this.world, snapshot)) this.records.partFrom(this.resources);
      else this.#build(snapshot);
      this.#apply(snapshot);
    };
    // Only building runs a plugin's code, and so only that can fail.
    if (hasShape(this.world, snapshot)) this.#thenTellWatchers(write);
    else this.transact(write);
  }

  /** Starts over from a dealt or opened board. The plugins' settings stay, and their `reset` systems run. */
  begin(snapshot: Snapshot): void {
    this.transact(() => {
      this.restore(this.#keepingSettings(snapshot));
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
    this.restore(this.#keepingSettings({ ...start, board, start: 'now' }));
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
      if (this.world.exposed) this.refresh();
      this.#provenance = leavingStart(this);
      this.#runPlugin(() => advance(this.world, this.registry.systems));
    };
    this.#acting = true;
    try {
      // The rule alone can fail only before it has changed a cell, which spares plain Life a snapshot.
      if (this.can.skip) this.#thenTellWatchers(generation);
      else this.transact(generation);
    } finally {
      this.#acting = false;
    }
    if (!this.can.tick) this.play.forgetTaps();
  }

  /** Runs a plugin's command, click, tick or bot move. */
  move(action: () => void): void {
    this.transact(() => {
      if (!this.inPlugin) prepareWorld(this.world);
      this.#provenance = leavingStart(this);
      this.#runPlugin(action);
    });
  }

  /** Takes up whatever a program or a page has changed, and makes the rest of the world follow from the state. */
  refresh(): void {
    if (this.inPlugin) return;
    settleWorld(this.world);
    prepareWorld(this.world);
  }

  #capture(): { state: Snapshot; records: Image } {
    settleWorld(this.world);
    const [records, resources] = this.records.partFrom(this.resources);
    return { state: capture(this.#stage, resources, this.#provenance), records };
  }

  #apply(snapshot: Snapshot): void {
    applySnapshot(this.#stage, snapshot);
    this.#restored = true;
    this.#changes++;
  }

  #keepingSettings(snapshot: Snapshot): Snapshot {
    return { ...snapshot, resources: this.resources.keepingSettings(snapshot.resources) };
  }

  /** Observers that are not the game's hear of a change once it is whole. They cannot alter a state that was restored. */
  #thenTellWatchers(change: () => void): void {
    const { observers } = this.world;
    if (observers.holding) return change();
    [observers.holding, this.#restored] = [true, false];
    try {
      change();
      if (this.#restored && observers.hasNews) {
        const state = this.snapshot();
        observers.quietly(() => observers.tellNews());
        this.#apply(state);
        observers.takeNews();
      }
      while (observers.hasNews) observers.tellNews();
    } finally {
      observers.holding = false;
    }
  }

  /** Gives another simulation a state, and this one's records. */
  #fill(copy: Simulation, state: Snapshot): Simulation {
    copy.restore(state);
    copy.records.restore(this.records.capture());
    return copy;
  }

  /** Replaces the stage with an empty one of another shape, for which each plugin's `setup` runs again. */
  #build(settings: BoardSettings): void {
    const stage = createStage(settings);
    useRule(stage.world, settings.rule);
    stage.world.revision = this.world.revision;
    if (!this.mayBeVast) expose(stage.world);
    stage.play.takeInput(this.play);
    // A plugin's `setup` may ask its environment about the new world, so that takes its place first.
    this.#stage = stage;
    this.#runPlugin(() => install(this, stage));
    // A pattern may name a plugin's rule, and that plugin turn out to have none.
    if (!stage.world.ownRule && !settings.rule.table) parseRule(settings.rule.spelling);
    this.#stage = { ...stage, can: capabilitiesOf(this.plugins, stage.registry, stage.world) };
  }

  /** Runs code that calls a plugin. Afterward, its resources and records must still hold only what can be saved. */
  #runPlugin(code: () => void): void {
    const enclosing = this.#before;
    // A plugin may catch an error and go on, so each call that it makes is a transaction of its own.
    this.#before = undefined;
    this.#pluginDepth++;
    try {
      if (this.isGame) asGame(this.world, code);
      else code();
    } finally {
      this.#pluginDepth--;
      this.#changes++;
      this.#before = enclosing;
    }
    if (this.inPlugin || !this.isGame) return;
    const [records, resources] = this.records.partFrom(this.resources);
    this.resources.check(resources);
    this.records.check(records);
    cleanWorld(this.world);
  }
}
