import { advance, runAll } from '../ecs/advance.ts';
import { checkOnBoard, entityAt, findCell, setOccupied } from '../ecs/cells.ts';
import { packOccupied } from '../ecs/storage/packing.ts';
import { fitTiles } from '../ecs/systems/fit-tiles.ts';
import { createLifeWorld, type Edges, type World } from '../ecs/world.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { formatRule } from '../life/rules/rule.ts';
import { Cell } from './cell.ts';
import { Declarations } from './plugins/registry.ts';
import type { RunOptions } from './controls/display.ts';
import { EnvironmentDriver } from './driver.ts';
import { checkClickable, findCommand, findHeldKey, thinkingBot } from './controls/permissions.ts';
import { install } from './plugins/install.ts';
import {
  defaultSettings,
  SEED_COUNT,
  resolveOptions,
  type BoardOptions,
  type BoardSettings,
} from './state/options.ts';
import { boardToPattern, patternSnapshot, place } from './state/placement.ts';
import type { Plugin } from './plugins/plugin.ts';
import { checkResources } from './plugins/resources.ts';
import { checkPlugins, readSave, writeSave, type Save } from './saves/read.ts';
import { applySnapshot, capture, dealtSnapshot, type Origin, type Snapshot } from './state/snapshot.ts';

/** How to make an environment. Each option may be left out. */
export interface EnvironmentOptions extends BoardOptions {
  /** They run in this order. */
  plugins?: readonly Plugin<unknown>[];
  /** @internal A board to begin with in place of a random one. */
  first?: Snapshot;
  /** @internal A state to take on as it is, with no `reset` systems. */
  copyOf?: Snapshot;
}

/** A board of cells, its rule and its plugins. */
export class Environment {
  /** @internal */
  readonly plugins: readonly Plugin<unknown>[];
  /** @internal */
  declarations = new Declarations();
  #world!: World;
  #origin!: Origin;
  #scratch: Environment | undefined;
  /** A plugin can change its own state and leave the cells alone, which the world's revision would miss. */
  #pluginRuns = 0;
  /** Above 0 while a plugin's code runs. Its edits are not the player's. */
  #pluginDepth = 0;
  #acting = false;

  /** Deals a random board of `options` × `options` cells, or as the options say. */
  constructor(options: number | EnvironmentOptions = {}) {
    const {
      plugins = [],
      first,
      copyOf,
      ...board
    } = typeof options === 'object' ? options : { width: options, height: options };
    this.plugins = [...plugins];
    const base = plugins.reduce(
      (settings, plugin) => resolveOptions(plugin?.board ?? {}, settings),
      defaultSettings(),
    );
    if (copyOf) this.restore(copyOf);
    else this.begin(first ?? dealtSnapshot(resolveOptions(board, base)));
  }

  /** An environment that holds a pattern: on the pattern's grid, else on the options' board, else unbounded. */
  static fromPattern(pattern: Pattern, { plugins, ...board }: EnvironmentOptions = {}): Environment {
    return new Environment({ plugins, first: patternSnapshot(pattern, board, defaultSettings()) });
  }

  /** The bitecs world. A change of size or edges replaces it. */
  get world(): World {
    return this.#world;
  }

  /** Cells across. */
  get width(): number {
    return this.#world.width;
  }

  /** Cells down. */
  get height(): number {
    return this.#world.height;
  }

  /** What lies past the board. */
  get edges(): Edges {
    return this.#world.edges;
  }

  /** The rule in its canonical spelling, such as `B3/S23`. */
  get rule(): string {
    return formatRule(this.#world.rule);
  }

  /** How many generations have passed. */
  get generation(): number {
    return this.#world.generation;
  }

  /** How many creatures there are. */
  get population(): number {
    return this.#world.population;
  }

  /** The seed of the latest deal. */
  get seed(): number {
    return this.#origin.seed;
  }

  /** What a plugin ended the game with, or null while it goes on. */
  get result(): string | null {
    return this.declarations.result;
  }

  /** The cell at (x, y) as it is now. Throws a RangeError off the board. */
  cellAt(x: number, y: number): Cell {
    checkOnBoard(this.#world, x, y);
    const cell = findCell(this.#world, x, y);
    return new Cell(cell !== undefined && this.#world.components.Occupied[cell] === 1);
  }

  /** Puts a creature on (x, y) or removes it. Throws a RangeError off the board. */
  setCell(x: number, y: number, occupied: boolean): void {
    checkOnBoard(this.#world, x, y);
    if (this.#pluginDepth === 0) this.#noteEdit();
    const cell = (occupied ? entityAt : findCell)(this.#world, x, y);
    if (cell !== undefined) setOccupied(this.#world, cell, occupied);
  }

  /** Advances one generation, unless the game is over. */
  act(): void {
    if (this.#acting) throw new Error('act() cannot be called from a system, in the middle of a generation.');
    if (this.result !== null) return;
    this.#keepStart();
    this.#acting = true;
    try {
      this.#asPlugin(() => advance(this.#world, this.declarations.systems));
    } finally {
      this.#acting = false;
    }
    for (const key of this.declarations.heldKeys) key.tapped = false;
  }

  /** Goes back to the start. An untouched random board has none, and is dealt afresh; a game replays its deal. */
  reset(): void {
    const { start, seed } = this.#origin;
    if (start === null) this.deal(this.isGame ? { seed } : {});
    else if (start !== 'now') this.restore(this.#withPluginSettings({ ...start, start: 'now' }));
  }

  /** Deals a new random board, from the next seed. Options that are left out stay as they are. */
  deal(options: BoardOptions = {}): void {
    this.begin(
      dealtSnapshot(resolveOptions(options, { ...this.settings, seed: (this.seed + 1) % SEED_COUNT })),
    );
  }

  /** The whole state as text, with all that plugins declared. */
  save(): string {
    return writeSave({ plugins: this.#pluginNames(), snapshot: this.snapshot() });
  }

  /** Brings back what `save()` returned. If it cannot, it throws and changes nothing. */
  load(text: string): void {
    this.restore(this.accept(readSave(text)));
  }

  /** The board as a pattern, with a bounded board's origin moved to its center. */
  toPattern(): Pattern {
    return boardToPattern(packOccupied(this.#world), this.#world);
  }

  /** Shows the board and runs it: as the playfield in a page, and in the terminal under Node. */
  runSimulation(options?: RunOptions): EnvironmentDriver {
    return new EnvironmentDriver(this, options);
  }

  /** What a plugin's `setup` returned for the present world. */
  get<Api>(plugin: Plugin<Api>): Api {
    const { apis } = this.declarations;
    if (!apis.has(plugin)) throw new Error(`This environment does not have the plugin "${plugin.name}".`);
    return apis.get(plugin) as Api;
  }

  /** Uses a plugin's command, as its key would. If that throws, nothing changes. */
  perform(command: string): void {
    const { run } = findCommand(this.declarations, command);
    this.move(() => run(this.#world));
  }

  /** Clicks a cell for the plugins. If that throws, nothing changes. */
  click(x: number, y: number): void {
    checkOnBoard(this.#world, x, y);
    checkClickable(this.declarations);
    this.move(() => {
      const cell = entityAt(this.#world, x, y);
      if (cell !== undefined) for (const handle of this.declarations.clickHandlers) handle(cell);
    });
  }

  /** Presses or lets go of a plugin's held key. */
  hold(name: string, down: boolean): void {
    const key = findHeldKey(this.declarations, name);
    key.tapped ||= down && !key.held;
    key.held = down;
  }

  /** Makes a bot's move at once, if it is a bot's turn, and says whether it was. A running simulation does this itself. */
  playBot(): boolean {
    const thoughts = thinkingBot(this.declarations)?.think();
    if (!thoughts) return false;
    let step = thoughts.next();
    while (!step.done) step = thoughts.next();
    this.move(step.value);
    return true;
  }

  /**
   * A copy to try moves on, which has a scratch of its own for looking further. Each call resets and returns
   * the same copy, so a bot does not hold on to it across a `yield`.
   */
  scratch(): Environment {
    const snapshot = { ...this.snapshot(), start: null };
    this.#scratch?.restore(snapshot);
    return (this.#scratch ??= new Environment({ plugins: this.plugins, copyOf: snapshot }));
  }

  /** @internal */
  get settings(): BoardSettings {
    const { width, height, edges, rule } = this.#world;
    return { width, height, edges, rule, seed: this.#origin.seed, density: this.#origin.density };
  }

  /** @internal */
  get isGame(): boolean {
    return this.plugins.length > 0;
  }

  /** @internal Whether a plugin chose the board, so that the player does not. */
  get hasOwnBoard(): boolean {
    return this.plugins.some((plugin) => plugin.board);
  }

  /** @internal */
  get edited(): boolean {
    return this.#origin.edited;
  }

  /** @internal Whether a plugin's code is changing the state at this moment. */
  get changing(): boolean {
    return this.#pluginDepth > 0;
  }

  /** @internal Grows whenever anything may have changed. */
  get revision(): number {
    return this.#world.revision + this.#pluginRuns;
  }

  /** @internal */
  snapshot(): Snapshot {
    return capture(this.#world, this.declarations, this.#origin);
  }

  /** @internal */
  restore(snapshot: Snapshot): void {
    const { width, height, edges, seed, density, edited, start } = snapshot;
    const world: World | undefined = this.#world;
    this.#origin = { seed, density, edited, start };
    if (world?.width !== width || world.height !== height || world.edges !== edges) this.#build(snapshot);
    applySnapshot(this.#world, this.declarations, snapshot);
  }

  /** @internal Starts over from a dealt or opened board. Settings stay, and `reset` systems run. */
  begin(snapshot: Snapshot): void {
    this.restore(this.#withPluginSettings(snapshot));
    this.#asPlugin(() => runAll(this.declarations.systems.reset, this.#world));
  }

  /** @internal A separate environment in the same state. */
  copy(): Environment {
    return new Environment({ plugins: this.plugins, copyOf: this.snapshot() });
  }

  /** @internal The save's state, if it is for this environment's plugins. */
  accept(save: Save): Snapshot {
    checkPlugins(save, this.#pluginNames(), this.declarations);
    return save.snapshot;
  }

  /** @internal Takes on what this board became under `evolve`. Throws and changes nothing if that does not fit. */
  skipTo(pattern: Pattern): void {
    const cells = place(pattern, this.#world);
    this.#keepStart();
    this.restore({ ...this.snapshot(), cells, generation: pattern.generation });
  }

  /** @internal Runs a plugin's move whole or not at all. */
  move(action: () => void): void {
    const before = this.snapshot();
    this.#keepStart();
    try {
      fitTiles(this.#world);
      this.#asPlugin(action);
    } catch (error) {
      this.restore(before);
      throw error;
    }
  }

  #withPluginSettings(snapshot: Snapshot): Snapshot {
    const resources = new Map(snapshot.resources);
    for (const [name, { value, outlastsDeal }] of this.declarations.resources) {
      if (outlastsDeal) resources.set(name, JSON.stringify(value));
    }
    return { ...snapshot, resources };
  }

  #build(settings: BoardSettings): void {
    const old: World | undefined = this.#world;
    this.#world = createLifeWorld(settings);
    this.#world.rule = settings.rule;
    this.#world.revision = old?.revision ?? 0;
    this.declarations = new Declarations();
    this.#asPlugin(() => install(this));
  }

  #noteEdit(): void {
    if (this.generation > 0) this.#keepStart();
    const start = this.generation === 0 ? 'now' : this.#origin.start;
    if (!this.#origin.edited || start !== this.#origin.start)
      this.#origin = { ...this.#origin, edited: true, start };
  }

  /** Takes the start's snapshot, before the board moves on from it. */
  #keepStart(): void {
    if (this.#origin.start === 'now') this.#origin = { ...this.#origin, start: this.snapshot() };
  }

  #asPlugin(action: () => void): void {
    this.#pluginDepth++;
    try {
      action();
      if (this.#pluginDepth === 1) checkResources(this.declarations);
    } finally {
      this.#pluginDepth--;
      this.#pluginRuns++;
    }
  }

  #pluginNames(): string[] {
    return this.plugins.map(({ name }) => name);
  }
}
