import type * as api from '../interfaces/environment.ts';
import { checkWhole } from '../ecs/checks.ts';
import type { World } from '../ecs/world.ts';
import { Cell } from '../interfaces/cell.ts';
import type { Plugin } from '../interfaces/plugin.ts';
import { checkNothing, refuse } from '../life/arguments.ts';
import { checkPattern, type Pattern } from '../life/cells/pattern.ts';
import type { Edges } from '../life/rules/grid.ts';
import { formatRule, LIFE } from '../life/rules/rule.ts';
import { give } from './input/give.ts';
import { playBot } from './input/moves.ts';
import { tick } from './input/tick.ts';
import { apiOf, boardOf, checkPluginList, patternOf } from './plugins/install.ts';
import { ownRuleFor } from './plugins/rule-name.ts';
import { readSave, snapshotFor, type Save } from './saves/read.ts';
import { writeSave } from './saves/write.ts';
import { checkBoardOptions, defaultSettings } from './state/options.ts';
import { openingBoard, patternSnapshot } from './state/placement.ts';
import { Simulation } from './state/simulation.ts';

/** How to make an environment. Each option may be left out. */
export interface EnvironmentOptions extends api.BoardOptions {
  /** They run in this order. */
  plugins?: readonly Plugin<unknown>[];
}

/** A board of cells, its rule and its plugins. */
export class Environment implements api.Environment {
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
    if (options.pattern) throw new TypeError('fromPattern does not take a second pattern in its options.');
    const simulation = createSimulation(options.plugins ?? []);
    const rule = ownRuleFor(pattern, simulation.plugins) ?? LIFE;
    simulation.begin(patternSnapshot(pattern, options, { ...defaultSettings(), rule }));
    return simulation.environment;
  }

  get world(): World {
    return simulationOf(this).expose();
  }

  get width(): number {
    return simulationOf(this).world.width;
  }

  get height(): number {
    return simulationOf(this).world.height;
  }

  get edges(): Edges {
    return simulationOf(this).world.edges;
  }

  get rule(): string {
    return formatRule(simulationOf(this).world.rule);
  }

  get generation(): number {
    return simulationOf(this).world.generation;
  }

  get population(): number {
    return simulationOf(this).population;
  }

  get seed(): number {
    return simulationOf(this).provenance.seed;
  }

  get result(): string | null {
    return simulationOf(this).play.result;
  }

  cellAt(x: number, y: number): Cell {
    checkWhole(x, y);
    const state = simulationOf(this).board.stateAt(x, y);
    return new Cell(state === 1, state);
  }

  setCell(x: number, y: number, state: boolean | number): void {
    if (arguments.length < 3) throw new TypeError('setCell needs a third argument: true, false or a state.');
    const isState = typeof state === 'number' && simulationOf(this).world.rule.states > 2;
    simulationOf(this).setCell(x, y, isState ? state : Number(Boolean(state)));
  }

  act(count?: never): void {
    checkNothing('act', count);
    simulationOf(this).act();
  }

  tick(count?: never): void {
    checkNothing('tick', count);
    tick(simulationOf(this));
  }

  reset(options?: never): void {
    checkNothing('reset', options, 'For another board, use deal(options).');
    simulationOf(this).reset();
  }

  deal(options: api.BoardOptions = {}, extra?: never): void {
    checkBoardOptions('deal', options, extra);
    simulationOf(this).deal(options);
  }

  save(): string {
    return writeSave(simulationOf(this));
  }

  load(save: string | Uint8Array | ArrayBuffer): void {
    const [simulation, read] = [simulationOf(this), readSave(save)];
    if (read.replay) replays.load(simulation, read);
    else simulation.restore(snapshotFor(simulation, read));
  }

  saveReplay(): string {
    return replays.write(simulationOf(this));
  }

  toPattern(): Pattern {
    return simulationOf(this).toPattern();
  }

  runSimulation(options?: api.RunOptions): api.EnvironmentDriver {
    if (!Driver) throw new Error(NO_DISPLAY);
    return new Driver(this, options);
  }

  get<Api>(plugin: Plugin<Api>): Api {
    simulationOf(this).expose();
    return apiOf(simulationOf(this).registry, plugin);
  }

  perform(command: string, answers?: Readonly<Record<string, string | number>>): void {
    give(simulationOf(this), { kind: 'command', name: command, answers });
  }

  openLink(data: unknown): void {
    give(simulationOf(this), { kind: 'link', data });
  }

  click(x: number, y: number): void {
    give(simulationOf(this), { kind: 'click', x, y });
  }

  paint(cells: Iterable<readonly [number, number]>): void {
    give(simulationOf(this), {
      kind: 'stroke',
      cells: Symbol.iterator in Object(cells) ? [...cells] : (cells as never),
    });
  }

  point(x: number, y: number, down = false, secondary = false): void {
    give(simulationOf(this), { kind: 'pointer', x, y });
    give(simulationOf(this), { kind: 'button', name: 'primary', down });
    give(simulationOf(this), { kind: 'button', name: 'secondary', down: secondary });
  }

  steer(name: string, x: number, y: number): void {
    give(simulationOf(this), { kind: 'stick', name, x, y });
  }

  hold(name: string, down: boolean): void {
    give(simulationOf(this), { kind: 'key', name, down });
  }

  playBot(): boolean {
    return playBot(simulationOf(this));
  }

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
  Kind = replays.Recording,
): Simulation {
  const own = checkPluginList(plugins);
  const simulation = new Kind(own, environment, () => createSimulation(own, undefined, Simulation));
  simulations.set(environment, simulation);
  return simulation;
}

/** `replay/` fills this in, so that the engine need not import it. Copies of a simulation record nothing. */
export const replays = { Recording: Simulation } as {
  Recording: typeof Simulation;
  write(simulation: Simulation): string;
  load(simulation: Simulation, replay: Save): void;
};

export const NO_DISPLAY = 'There is no display. Import Environment from "lifefield".';

let Driver: (new (environment: Environment, options?: api.RunOptions) => api.EnvironmentDriver) | undefined;

/** `session/` calls this, so that the engine need not import it. */
export function supplyDriver(driver: typeof Driver): void {
  Driver = driver;
}
