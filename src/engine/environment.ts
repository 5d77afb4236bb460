import type { World } from '../ecs/world.ts';
import { checkNoCount, refuse } from '../life/arguments.ts';
import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import type { Edges } from '../life/rules/grid.ts';
import { formatRule, LIFE } from '../life/rules/rule.ts';
import { Cell } from './cell.ts';
import type { RunOptions } from './controls/display.ts';
import { click, hold, openLink, paint, perform, playBot, point } from './controls/moves.ts';
import type { EnvironmentDriver } from './driver.ts';
import { apiOf, boardOf, checkPluginList, patternOf } from './plugins/install.ts';
import type { Plugin } from './plugins/plugin.ts';
import { ownRuleFor } from './plugins/rule-name.ts';
import { readSave, snapshotFor } from './saves/read.ts';
import { writeSave } from './saves/write.ts';
import { openingBoard } from './state/opening-board.ts';
import { checkBoardOptions, defaultSettings, type BoardOptions } from './state/options.ts';
import { patternSnapshot } from './state/placement.ts';
import { Simulation } from './state/simulation.ts';
import { tick } from './time/tick.ts';

/** How to make an environment. Each option may be left out. */
export interface EnvironmentOptions extends BoardOptions {
  /** They run in this order. */
  plugins?: readonly Plugin<unknown>[];
}

/** A board of cells, its rule and its plugins. */
export class Environment {
  /** Deals a random board of `options` × `options` cells, or as the options say. */
  constructor(options: number | EnvironmentOptions = {}, extra?: never) {
    const given = typeof options === 'object' ? options : { width: options, height: options };
    checkBoardOptions('new Environment', given, extra, 'plugins');
    const { plugins = [], ...board } = given;
    const simulation = createSimulation(plugins, this);
    const level = { pattern: patternOf(simulation.plugins), ...board };
    const base = boardOf(simulation.plugins);
    simulation.begin(openingBoard(level, { ...base, rule: ownRuleFor(level.pattern, plugins) ?? base.rule }));
  }

  /** An environment that holds a pattern: with the options' size and edges, else on its own grid, else unbounded. */
  static fromPattern(pattern: Pattern, options: EnvironmentOptions = {}): Environment {
    checkPattern('fromPattern', pattern);
    checkBoardOptions('fromPattern', options, undefined, 'plugins');
    const simulation = createSimulation(options.plugins ?? []);
    const rule = ownRuleFor(pattern, simulation.plugins) ?? LIFE;
    simulation.begin(patternSnapshot(pattern, options, { ...defaultSettings(), rule }));
    return simulation.environment;
  }

  /** The bitecs world. A change of size or edges replaces it. */
  get world(): World {
    return simulationOf(this).expose();
  }

  /** Cells across. */
  get width(): number {
    return simulationOf(this).world.width;
  }

  /** Cells down. */
  get height(): number {
    return simulationOf(this).world.height;
  }

  /** What lies past the board. */
  get edges(): Edges {
    return simulationOf(this).world.edges;
  }

  /** The rule in its canonical spelling, such as `B3/S23`. */
  get rule(): string {
    return formatRule(simulationOf(this).world.rule);
  }

  /** How many generations have passed. */
  get generation(): number {
    return simulationOf(this).world.generation;
  }

  /** How many cells are not empty. */
  get population(): number {
    return simulationOf(this).population;
  }

  /** The seed that the latest random board was made from. */
  get seed(): number {
    return simulationOf(this).provenance.seed;
  }

  /** What a plugin ended the game with, or null while it goes on. */
  get result(): string | null {
    return simulationOf(this).play.result;
  }

  /** The cell at (x, y) as it is now. Throws a RangeError off the board. */
  cellAt(x: number, y: number): Cell {
    const state = simulationOf(this).stateAt(x, y);
    return new Cell(state === 1, state);
  }

  /** Puts a creature on (x, y) or removes it, or sets any of the rule's states. Throws a RangeError off the board. */
  setCell(x: number, y: number, state: boolean | number): void {
    const isState = typeof state === 'number' && simulationOf(this).world.rule.states > 2;
    simulationOf(this).setCell(x, y, isState ? state : Number(Boolean(state)));
  }

  /** Advances one generation, unless the game is over. */
  act(count?: never): void {
    checkNoCount('act', count);
    simulationOf(this).act();
  }

  /** Advances one tick, a sixtieth of a second: the `tick` systems, and then a generation if one is due. */
  tick(count?: never): void {
    checkNoCount('tick', count);
    tick(simulationOf(this));
  }

  /**
   * Goes back to the pattern that was opened or drawn. A random board that nobody drew on is replaced by a new one,
   * or in a game by the same one again.
   */
  reset(): void {
    simulationOf(this).reset();
  }

  /** Deals a new random board, from the next seed. Options that are left out stay as they are. */
  deal(options: BoardOptions = {}, extra?: never): void {
    checkBoardOptions('deal', options, extra);
    simulationOf(this).deal(options);
  }

  /** The whole state as text, with all that plugins declared. */
  save(): string {
    return writeSave(simulationOf(this));
  }

  /** Brings back what `save()` returned, from that text or the bytes of a file that holds it. */
  load(save: string | Uint8Array | ArrayBuffer): void {
    const simulation = simulationOf(this);
    simulation.restore(snapshotFor(simulation, readSave(save)));
  }

  /** The board as a pattern, with a bounded board's origin moved to its center. */
  toPattern(): Pattern {
    return simulationOf(this).toPattern();
  }

  /** Shows the board and runs it: as the playfield in a page, and in the terminal under Node. */
  runSimulation(options?: RunOptions): EnvironmentDriver {
    return new Driver(this, options);
  }

  /** What a plugin's `setup` returned for the present world. */
  get<Api>(plugin: Plugin<Api>): Api {
    return apiOf(simulationOf(this).registry, plugin);
  }

  /** Uses a plugin's command, as its key would, with the answers to any form that it has. */
  perform(command: string, answers?: Readonly<Record<string, string | number>>): void {
    perform(simulationOf(this), command, answers);
  }

  /** Gives a plugin the data of one of its own links, as opening that link would. */
  openLink(data: unknown): void {
    openLink(simulationOf(this), data);
  }

  /** Clicks a cell for the plugins. */
  click(x: number, y: number): void {
    click(simulationOf(this), x, y);
  }

  /** Drags across some cells for the plugins, as one stroke. */
  paint(cells: Iterable<readonly [number, number]>): void {
    paint(simulationOf(this), cells);
  }

  /** Moves the plugins' pointer, and presses it or lets it go. */
  point(x: number, y: number, down = false): void {
    point(simulationOf(this), x, y, down);
  }

  /** Presses or lets go of a plugin's held key. */
  hold(name: string, down: boolean): void {
    hold(simulationOf(this), name, down);
  }

  /** Makes a bot's move at once, if it is a bot's turn, and says whether it was. A running simulation does this itself. */
  playBot(): boolean {
    return playBot(simulationOf(this));
  }

  /**
   * A copy to try moves on, which has a scratch of its own for looking further. Each call resets and returns
   * the same copy, so a bot does not hold on to it across a `yield`.
   */
  scratch(): Environment {
    return simulationOf(this).scratch().environment;
  }
}

const simulations = new WeakMap<Environment, Simulation>();

/** What is behind an environment. The engine's parts share it, and the package does not export it. */
export function simulationOf(environment: Environment): Simulation {
  return simulations.get(environment) ?? refuse('environment', environment, 'an Environment', TypeError);
}

/** A simulation with no board yet. By default its environment is made without the constructor, which would deal one. */
function createSimulation(
  plugins: readonly Plugin<unknown>[],
  environment: Environment = Object.create(Environment.prototype),
): Simulation {
  const own = checkPluginList(plugins);
  const simulation = new Simulation(own, environment, () => createSimulation(own));
  simulations.set(environment, simulation);
  return simulation;
}

let Driver: typeof EnvironmentDriver;

/** Each of the two classes makes the other. `driver.ts` calls this, so that only one file imports the other. */
export function supplyDriver(driver: typeof EnvironmentDriver): void {
  Driver = driver;
}
