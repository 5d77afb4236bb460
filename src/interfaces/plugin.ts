// A plugin, and all that it can declare. `engine/plugins/` makes it work.
import type { Relation } from 'bitecs';
import type Phaser from 'phaser';
import type { Phase, System } from '../ecs/advance.ts';
import type { Column } from '../ecs/components.ts';
import type { World } from '../ecs/world.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import type { Control, GameCommand, Stick } from './controls.ts';
import type { BoardOptions, Environment } from './environment.ts';
import type { BoardLook, Camera, Drawing, Looks } from './looks.ts';
import type { Part } from './parts.ts';

/** A game, or a change to the rules. `Api` is what `setup` returns, for `environment.get(plugin)`. */
export interface Plugin<Api = void> {
  /** Names the plugin in saves and errors. */
  readonly name: string;
  /** The board that it is made for. The page then offers no board settings. */
  readonly board?: BoardOptions;
  /** Declares everything. It runs again for each new world, so keep no state outside what it declares. */
  setup(game: Game): Api;
  /** A whole number, 1 by default. Raise it when older saves need `migrate`. */
  readonly version?: number;
  /** Brings its own part of a save from an earlier `version` up to date. It changes `saved`, or returns another. */
  migrate?(saved: SavedState, from: number): SavedState | void;
}

/** What the plugins declared, as a save holds it: by name, in plain JSON. */
export interface SavedState {
  /** The generation that the board is at. A migration cannot change it. */
  readonly generation?: number;
  resources: Record<string, Record<string, unknown>>;
  /** The cells where a cell component is not 0, as RLE, and its values there in reading order. */
  components: Record<string, { cells: string; values: SavedNumber[] }>;
  actors: {
    id: number;
    x: number;
    y: number;
    /** Its kinds and other components, each with its fields. */
    kinds: Record<string, Record<string, SavedNumber>>;
    /** Its targets in each relation, if it has any. */
    relations?: Record<string, number[]>;
  }[];
}

type SavedNumber = number | 'NaN' | 'Infinity' | '-Infinity';

/** What a plugin declares things through. Whatever it declares is drawn, rewound, saved and shared for it. */
export interface Game {
  /** The bitecs world that this run of `setup` is for. */
  readonly world: World;
  /** The environment that owns the world. */
  readonly environment: Environment;

  /** Runs a system when a board is dealt (`reset`), 60 times a second (`tick`), or in each generation (the others). */
  addSystem(phase: Phase, system: System): void;
  /** Replaces the rule with an automaton of your own. Drawing, undo and saves then work on its states. */
  setRule(automaton: Automaton): void;
  /** Gives every cell a number, 0 when a board is dealt. Returns the array, indexed by cell. */
  addCellComponent<T extends Column>(name: string, type: new (length: number) => T): T;
  /** Declares a component that bitecs's `addComponent` can give to actors and cells. With no fields, it is a tag. */
  addComponent<Fields extends FieldTypes = Record<never, never>>(
    name: string,
    fields?: Fields,
  ): ActorFields<Fields>;
  /** Declares a relation between actors, from bitecs's `createRelation`, and returns it. */
  addRelation<T>(name: string, relation: Relation<T>): Relation<T>;
  /** Declares a kind of actor for `spawn`. Returns a bitecs component with an array for each field. */
  addActor<Fields extends FieldTypes = Record<never, never>, Smooth extends boolean = false>(
    name: string,
    options?: {
      fields?: Fields;
      /** Lets it be between cells, with the fields `x` and `y`. Whole numbers are the centers of cells. */
      smooth?: Smooth;
      look?:
        Looks | ((actor: number, fields: ActorFields<Fields & PlaceFields<Smooth>>) => Looks | undefined);
    },
  ): ActorFields<Fields & PlaceFields<Smooth>>;
  /** Declares an object of plain JSON data, such as a score. Each deal sets it back to `initial`. */
  addResource<T extends object>(name: string, initial: T): T;
  /** Declares a resource that outlasts a deal, such as the chosen level. */
  addSetting<T extends object>(name: string, initial: T): T;
  /** Declares an object like a resource, but outside undo, saves and links, such as a best score. */
  addRecord<T extends object>(name: string, initial: T): T;
  /**
   * Makes a getter for a value that follows from the state, such as a path. With a `key`, it is worked out again when the
   * key's contents change, after an undo, a load or a deal, and when an unbounded board drops cells. With none, it is kept
   * only between moves.
   */
  derive<T>(compute: () => T, options?: { key?: () => unknown }): () => T;

  /** Adds a command with its keys, its button and its line in the help. */
  addCommand(command: GameCommand): void;
  /** Adds a key and button that systems can poll. A tap between two generations, or ticks, counts for one. */
  addHeldKey(control: Control): {
    readonly down: boolean;
    /** Whether this is the first tick, or generation, since it was pressed. */
    readonly pressed: boolean;
  };
  /** Adds a direction that systems can poll, from keys, a gamepad or a thumb. It is at most 1 long, and y grows downward. */
  addStick(stick: Stick): { readonly x: number; readonly y: number };
  /** Says what a click or tap on a cell does, or Enter on the cell cursor. It replaces drawing. */
  onClick(handler: (cell: number) => void, options?: Pick<GameCommand, 'choice'>): void;
  /** Says what a drag does to each cell that it crosses, once. A stroke is one undo. It replaces drawing. */
  onPaint(handler: (cell: number) => void): void;
  /** Where the mouse or a finger is, in cells, and whether it is pressed. A tap counts for one tick. */
  readonly pointer: {
    readonly x: number;
    readonly y: number;
    readonly down: boolean;
    /** Whether the right button or a second finger is down. */
    readonly secondary: boolean;
  };
  /** Names the players, so that they can be on two devices. `turn` gives the seat that may click, and use commands that have no seat. */
  setSeats(
    names: readonly string[],
    options?: { turn?: () => number },
  ): {
    /** Whether the players are on different devices. No bot plays then. */
    readonly apart: boolean;
  };
  /** Adds a computer player to a turn-based game. */
  addBot(bot: Bot): void;
  /** Gives the game links of its own, which hold only the data that it chooses, such as a level without its solution. */
  setLink(link: Link): void;

  /** Says how the creature on a cell looks. Return nothing to leave it as it is. */
  styleCreatures(look: (cell: number) => Looks | undefined): void;
  /** Draws one more sprite on any cell, under or over the creatures and actors. */
  addLayer(depth: 'under' | 'over', look: (cell: number) => Looks | undefined): void;
  /** Draws looks at any places, in each frame, in a page only. They lie over the actors and layers. */
  onDraw(drawing: Drawing): void;
  /** Adds a line to the status panel. It is hidden while its value is undefined. */
  addStatus(label: string, value: () => string | number | undefined): void;
  /** Adds words at the top of the panel that change with the game, such as a task or a hint. A screen reader reads each change. */
  addNote(note: () => Note | undefined): void;
  /** Takes away some of the engine's controls, with their keys. */
  hide(...parts: Part[]): void;
  /** Says how to play, a paragraph for each argument. */
  addHelp(...paragraphs: string[]): void;
  /** Says how the ground and its grid look. */
  styleBoard(look: BoardLook): void;
  /** Shows a faint pattern, with the top-left of its box on the cell under the pointer. */
  showGhost(pattern: () => Pattern | undefined): void;
  /**
   * Keeps an actor or a place in the middle of the view. `cellsAcross` sets the zoom, by how many cells the view is wide.
   * As a function, it is given the view's width divided by its height.
   */
  follow(
    target: () => number | { x: number; y: number } | undefined,
    options?: { cellsAcross?: number | ((aspect: number) => number) },
  ): void;
  /** Loads sprites before play begins. One that only a look's function names is otherwise loaded when it is first shown. */
  preload(...sprites: string[]): void;
  /**
   * Returns a function with which a system asks for a sound or a flourish. `play` then gets its arguments, once, in a page
   * only. Muting skips it, unless it is `visual`.
   */
  addEffect<Args extends unknown[]>(
    play: (...args: Args) => unknown,
    options?: { visual?: boolean },
  ): (...args: Args) => void;
  /** Returns a function that plays a sound file, in a page only. One that has `loop` goes on until its `stop`. */
  addSound(url: string, options?: { loop?: boolean; volume?: number }): { (): void; stop(): void };
  /** Hands over the Phaser scene, in a page only. `layer` is measured in cells. Return a function to undo what you set up. */
  onScene(
    hook: (scene: Phaser.Scene, camera: Camera, layer: Phaser.GameObjects.Container) => void | (() => void),
  ): void;

  /** Stops the clock. Generations then pass only when a command calls `environment.act()`. */
  takeTurns(): void;
  /** Opens on a ready screen, with the first paragraph of the help and a button to start. */
  waitForPlayer(): void;
  /**
   * Sets the generations a second. At 0, Life holds still. A call in `setup` gives the speed that each new board begins
   * with. A later one is part of the state, and is rewound and saved.
   */
  setSpeed(speed: number): void;
  /** Keeps the player from drawing on the board or replacing it. */
  lockBoard(): void;
  /** Ends the game, with a result to show such as "Red wins". */
  end(result: string): void;
}

/** A rule of your own. State 0 is empty, and 1 is the one that `Occupied` stands for. */
export interface Automaton {
  /** How many there are, from 2 to 256, or a name and a look for each. */
  readonly states: number | readonly { readonly name: string; readonly look?: Looks }[];
  /** A cell's next state, from its own and its eight neighbors' in reading order. It must depend on nothing else. */
  readonly next: (state: number, around: readonly number[]) => number;
}

/** The kind of typed array for each of an actor's fields. */
export type FieldTypes = Record<string, new (length: number) => Column>;

type PlaceFields<Smooth> = Smooth extends true
  ? Record<'x' | 'y', new (length: number) => Float64Array>
  : unknown;

/** A kind of actor: a bitecs component with an array for each field, indexed by actor. */
export type ActorFields<Fields extends FieldTypes> = {
  readonly [Field in keyof Fields]: InstanceType<Fields[Field]>;
};

/** Words for the player. They are always shown as plain text. */
export interface Note {
  /** A heading. The first note's also names the game in My boards. */
  title?: string;
  /** Games whose first notes have the same slot, such as the attempts at a level, share one entry in My boards. */
  slot?: string;
  text: string;
  /** Small patterns to show after the text. */
  pictures?: readonly { readonly pattern: Pattern; readonly caption: string }[];
  /** What only a screen reader adds, such as the places of cells that the board marks. */
  spoken?: string;
}

/** How a game writes and opens links of its own. */
export interface Link {
  /** The plain JSON data for Share to put in a link, or nothing for a link to the whole state. Throw an `IllegalMove` to refuse. */
  write(): unknown;
  /** Opens that data, usually with a deal. Anyone can write a link, so check it, and throw an `IllegalMove` to refuse. */
  open(data: unknown): void;
}

/** A computer player. Undo takes its move back together with the one before. */
export interface Bot {
  /** Whether it is to move. The player's commands wait meanwhile. */
  isTurn(): boolean;
  /** Chooses a move and returns the function that makes it. It changes nothing, and yields often so that the page can draw. */
  think(): Iterator<void, () => void>;
  /** The milliseconds that it waits at least, so that the player sees their own move. 500 by default. */
  readonly delay?: number;
}
