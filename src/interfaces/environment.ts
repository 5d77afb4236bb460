// What an `Environment` and an `EnvironmentDriver` offer. The classes are in `engine/` and `session/`.
import type { World } from '../ecs/world.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import type { Edges } from '../life/rules/grid.ts';
import type { Cell } from './cell.ts';

/** What kind of board to deal. */
export interface BoardOptions {
  /** Cells across. 20 by default. */
  width?: number;
  /** Cells down. 20 by default. */
  height?: number;
  /** `dead` by default. With `none`, width and height give only the area that is dealt. */
  edges?: Edges;
  /** A rule, `B3/S23` by default. A grid, as in `B3/S23:T30,20`, sets the size and edges too. */
  rule?: string;
  /** A whole number. The same seed deals the same board. */
  seed?: number;
  /** The share of cells that start occupied, from 0 to 1. 0.4 by default. */
  density?: number;
  /** A level to lay out in place of random cells. It keeps its coordinates if they are on the board. */
  pattern?: Pattern;
}

/** How to run a simulation. */
export interface RunOptions {
  /** In a page, the element that the playfield fills. Without one it fills the window. */
  parent?: HTMLElement;
  /** Whether to wait for Play. By default, only if the user has asked their system for reduced motion. */
  paused?: boolean;
}

/** A board of cells, its rule and its plugins. */
export interface Environment {
  /** The bitecs world. A change of size or edges replaces it. */
  readonly world: World;
  /** Cells across. */
  readonly width: number;
  /** Cells down. */
  readonly height: number;
  /** What lies past the board. */
  readonly edges: Edges;
  /** The rule in its canonical spelling, such as `B3/S23`. */
  readonly rule: string;
  /** How many generations have passed. */
  readonly generation: number;
  /** How many cells are not empty. */
  readonly population: number;
  /** The seed that the latest random board was made from. */
  readonly seed: number;
  /** What a plugin ended the game with, or null while it goes on. */
  readonly result: string | null;
  /** The cell at (x, y) as it is now. Throws a RangeError off the board. */
  cellAt(x: number, y: number): Cell;
  /** Puts a creature on (x, y) or removes it, or sets any of the rule's states. Throws a RangeError off the board. */
  setCell(x: number, y: number, state: boolean | number): void;
  /** Advances one generation, unless the game is over. */
  act(): void;
  /** Advances one tick, a sixtieth of a second: the `tick` systems, and then a generation if one is due. */
  tick(): void;
  /**
   * Goes back to the pattern that was opened or drawn. A random board that nobody drew on is replaced by a new one,
   * or in a game by the same one again.
   */
  reset(): void;
  /** Deals a new random board, from the next seed. Options that are left out stay as they are. */
  deal(options?: BoardOptions): void;
  /** The whole state as text, with all that plugins declared. */
  save(): string;
  /** As text, the state at the deal and all the input since. It begins later if something else has changed the state. */
  saveReplay(): string;
  /** Brings back what `save()` returned, or plays a replay to its end. It takes that text, or the bytes of a file that holds it. */
  load(save: string | Uint8Array | ArrayBuffer): void;
  /** The board as a pattern, with a bounded board's origin moved to its center. */
  toPattern(): Pattern;
  /** Shows the board and runs it: as the playfield in a page, and in the terminal under Node. */
  runSimulation(options?: RunOptions): EnvironmentDriver;
  /** What a plugin's `setup` returned for the present world. */
  get<Api>(plugin: { readonly name: string; setup(game: never): Api }): Api;
  /** Uses a plugin's command, as its key would, with the answers to any form that it has. */
  perform(command: string, answers?: Readonly<Record<string, string | number>>): void;
  /** Gives a plugin the data of one of its own links, as opening that link would. */
  openLink(data: unknown): void;
  /** Clicks a cell for the plugins. */
  click(x: number, y: number): void;
  /** Drags across some cells for the plugins, as one stroke. */
  paint(cells: Iterable<readonly [number, number]>): void;
  /** Moves the plugins' pointer, and presses its buttons or lets them go. Its place is rounded to hundredths. */
  point(x: number, y: number, down?: boolean, secondary?: boolean): void;
  /** Pushes a plugin's stick. It is rounded to thousandths, and shortened to a length of 1 if it is longer. */
  steer(name: string, x: number, y: number): void;
  /** Presses or lets go of a plugin's held key. */
  hold(name: string, down: boolean): void;
  /** Makes a bot's move at once, if it is a bot's turn, and says whether it was. A running simulation does this itself. */
  playBot(): boolean;
  /**
   * A copy to try moves on, which has a scratch of its own for looking further. Each call resets and returns
   * the same copy, so a bot does not hold on to it across a `yield`.
   */
  scratch(): Environment;
}

/** Runs an environment in time, keeps its history and shows it. */
export interface EnvironmentDriver {
  /** The environment that it runs. */
  readonly environment: Environment;
  /** Milliseconds from one generation to the next. 0 is as fast as it goes. */
  simulationPeriod: number;
  /** Whether generations are passing by the clock. */
  readonly running: boolean;
  /** Stops the clock. */
  pause(): void;
  /** Starts the clock. A turn-based game has none. */
  resume(): void;
  /** Pauses, and advances one generation. In a turn-based game it does nothing. */
  step(): void;
  /** Pauses, and takes back a generation. Returns whether there was one. */
  stepBack(): boolean;
  /** Pauses, and takes back an edit or a command. Returns whether there was one. */
  undo(): boolean;
  /** Pauses, and reverses the latest undo or step back. Returns whether there was one. */
  redo(): boolean;
  /** Ends the simulation, and releases its display, listeners, timers and worker. */
  stop(): void;
}
