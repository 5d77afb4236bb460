import type * as api from '../interfaces/environment.ts';
import type { RunOptions } from '../interfaces/environment.ts';
import { checkNoCount, checkOptions } from '../life/arguments.ts';
import { openDisplay, type OpenDisplay } from './controls/display.ts';
import { Environment, simulationOf, supplyDriver } from './environment.ts';
import { stepBack } from './time/jump.ts';
import { Runner } from './time/runner.ts';

/** Runs an environment in time, keeps its history and shows it. */
export class EnvironmentDriver implements api.EnvironmentDriver {
  readonly environment: api.Environment;

  /** Runs an environment, by default a random one of 20 × 20 cells. */
  static main(environment: Environment = new Environment(20), options?: RunOptions): EnvironmentDriver {
    return new EnvironmentDriver(environment, options);
  }

  /** The same as `environment.runSimulation(options)`. */
  constructor(environment: Environment, options?: RunOptions);
  /** @internal With another display than the entry's. */
  constructor(environment: Environment, options: RunOptions, display: OpenDisplay);
  constructor(environment: Environment, options: RunOptions = {}, display?: OpenDisplay) {
    const advice = 'It takes { parent, paused }. For the speed, set simulationPeriod on what it returns.';
    checkOptions('runSimulation', options, ['parent', 'paused'], advice);
    this.environment = environment;
    const runner = new Runner(simulationOf(environment));
    runners.set(this, runner);
    runner.start(openDisplay(runner, options, display), options.paused);
  }

  get simulationPeriod(): number {
    return runnerOf(this).pace.period;
  }

  set simulationPeriod(period: number) {
    runnerOf(this).setPeriod(period);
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
    checkNoCount('step', count);
    runnerOf(this).step();
  }

  stepBack(count?: never): boolean {
    checkNoCount('stepBack', count);
    return stepBack(runnerOf(this), () => true);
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

supplyDriver(EnvironmentDriver);
