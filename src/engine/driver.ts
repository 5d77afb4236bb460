import { checkNoCount, checkOptions } from '../life/arguments.ts';
import { openDisplay, type RunOptions } from './controls/display.ts';
import { Environment, simulationOf, supplyDriver } from './environment.ts';
import { stepBack } from './time/jump.ts';
import { Runner } from './time/runner.ts';

/** Runs an environment in time, keeps its history and shows it. */
export class EnvironmentDriver {
  /** The environment that it runs. */
  readonly environment: Environment;
  readonly #runner: Runner;

  /** Runs an environment, by default a random one of 20 × 20 cells. */
  static main(environment: Environment = new Environment(20), options?: RunOptions): EnvironmentDriver {
    return simulationOf(environment).environment.runSimulation(options);
  }

  /** The same as `environment.runSimulation(options)`. */
  constructor(environment: Environment, options: RunOptions = {}) {
    const advice = 'It takes { parent, paused }. For the speed, set simulationPeriod on what it returns.';
    checkOptions('runSimulation', options, ['parent', 'paused', 'display'], advice);
    this.environment = environment;
    this.#runner = new Runner(simulationOf(environment));
    this.#runner.start(openDisplay(this.#runner, options), options.paused);
  }

  /** Milliseconds from one generation to the next. 0 is as fast as it goes. */
  get simulationPeriod(): number {
    return this.#runner.pace.period;
  }

  set simulationPeriod(period: number) {
    this.#runner.setPeriod(period);
  }

  /** Whether generations are passing by the clock. */
  get running(): boolean {
    return this.#runner.running;
  }

  /** Stops the clock. */
  pause(): void {
    this.#runner.pause();
  }

  /** Starts the clock. A turn-based game has none. */
  resume(): void {
    this.#runner.resume();
  }

  /** Pauses, and advances one generation. In a turn-based game it does nothing. */
  step(count?: never): void {
    checkNoCount('step', count);
    this.#runner.step();
  }

  /** Pauses, and takes back a generation. Returns whether there was one. */
  stepBack(count?: never): boolean {
    checkNoCount('stepBack', count);
    return stepBack(this.#runner, () => true);
  }

  /** Pauses, and takes back an edit or a command. Returns whether there was one. */
  undo(): boolean {
    return this.#runner.rewind('undo');
  }

  /** Pauses, and reverses the latest undo or step back. Returns whether there was one. */
  redo(): boolean {
    return this.#runner.rewind('redo');
  }

  /** Ends the simulation, and releases its display, listeners, timers and worker. */
  stop(): void {
    this.#runner.stop();
  }
}

supplyDriver(EnvironmentDriver);
