import type * as api from '../interfaces/environment.ts';
import { Environment, NO_DISPLAY, simulationOf, supplyDriver } from '../engine/environment.ts';
import { checkNothing, checkOptions } from '../life/arguments.ts';
import type { Display } from './display.ts';
import { Runner } from './runner.ts';

type OpenDisplay = (runner: Runner, options: api.RunOptions) => Display;

let entryDisplay: OpenDisplay | undefined;

/** An entry of the package calls this once, with the display that suits where it runs. */
export function supplyDisplay(open: OpenDisplay): void {
  entryDisplay = open;
  supplyDriver(EnvironmentDriver);
}

/** Runs an environment in time, keeps its history and shows it. */
export class EnvironmentDriver implements api.EnvironmentDriver {
  readonly environment: api.Environment;

  /** Runs an environment, by default a random one of 20 × 20 cells. */
  static main(environment: Environment = new Environment(20), options?: api.RunOptions): EnvironmentDriver {
    return new EnvironmentDriver(environment, options);
  }

  /** The same as `environment.runSimulation(options)`. */
  constructor(environment: Environment, options?: api.RunOptions);
  /** @internal With another display than the entry's. */
  constructor(environment: Environment, options: api.RunOptions, display: OpenDisplay);
  constructor(environment: Environment, options: api.RunOptions = {}, display = entryDisplay) {
    const advice = 'It takes { parent, paused }. For the speed, set simulationPeriod on what it returns.';
    checkOptions('runSimulation', options, ['parent', 'paused'], advice);
    this.environment = environment;
    const runner = new Runner(simulationOf(environment));
    if (!display) throw new Error(NO_DISPLAY);
    runners.set(this, runner);
    runner.start(display(runner, options), options.paused);
  }

  get simulationPeriod(): number {
    return runnerOf(this).clockwork.period;
  }

  set simulationPeriod(period: number) {
    runnerOf(this).clockwork.period = period;
  }

  get running(): boolean {
    return runnerOf(this).running;
  }

  pause(): void {
    runnerOf(this).pause();
  }

  resume(): void {
    runnerOf(this).resume();
  }

  step(count?: never): void {
    checkNothing('step', count);
    runnerOf(this).step();
  }

  stepBack(count?: never): boolean {
    checkNothing('stepBack', count);
    return runnerOf(this).stepBack(() => true);
  }

  undo(): boolean {
    return runnerOf(this).rewind('undo');
  }

  redo(): boolean {
    return runnerOf(this).rewind('redo');
  }

  stop(): void {
    runnerOf(this).stop();
  }
}

/** With a private field in place of this, what `runSimulation` returns would not have the class's type. */
const runners = new WeakMap<EnvironmentDriver, Runner>();
const runnerOf = (driver: EnvironmentDriver): Runner => runners.get(driver) as Runner;
