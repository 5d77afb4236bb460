/** All that a player can do to a game, as plain values. A page, a terminal and a test all hand the engine these. */
export type Input = Move | Steering;

/** Input that acts at once. */
export type Move =
  | { readonly kind: 'command'; readonly name: string; readonly answers?: Answers }
  | { readonly kind: 'click'; readonly x: number; readonly y: number }
  | { readonly kind: 'stroke'; readonly cells: readonly (readonly [number, number])[] }
  | { readonly kind: 'link'; readonly data: unknown };

/** A change of something that the game's systems poll. */
export type Steering =
  | { readonly kind: 'key'; readonly name: string; readonly down: boolean }
  | { readonly kind: 'stick'; readonly name: string; readonly x: number; readonly y: number }
  | { readonly kind: 'button'; readonly name: 'primary' | 'secondary'; readonly down: boolean }
  | { readonly kind: 'apart'; readonly down: boolean }
  | { readonly kind: 'pointer'; readonly x: number; readonly y: number };

/** A control that is not at rest. Only a stick and the pointer have an `x` and a `y` other than 0. */
export interface Hold {
  readonly kind: Steering['kind'];
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** False for one that has been let go while it was fresh. A tap counts for one tick, however short it is. */
  readonly down: boolean;
  /** Whether it has left its rest since the last tick, or in a game without ticks the last generation. */
  readonly fresh: boolean;
}

/** How many values a stick or the pointer can have from 0 to 1. */
export function finenessOf(kind: Steering['kind']): number {
  return kind === 'stick' ? 1000 : 100;
}

/** One step of play: a move of the player's or of a bot's, or time passing. */
export type Step =
  Move | { readonly kind: 'tick' } | { readonly kind: 'generation' } | { readonly kind: 'bot' };

export function isSteering(input: Input): input is Steering {
  return ['key', 'stick', 'button', 'apart', 'pointer'].includes(input.kind);
}

export type Answers = Readonly<Record<string, string | number>>;

export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Start'] as const;

/** A button of a gamepad, by its name in the standard layout. */
export type PadButton = (typeof PAD_BUTTONS)[number];

/** The two sticks of a gamepad. */
export const SIDES = ['left', 'right'] as const;

export type Side = (typeof SIDES)[number];

export const WAYS = ['up', 'left', 'down', 'right'] as const;

export type Way = (typeof WAYS)[number];

export const DIRECTIONS: Readonly<Record<Way, { x: number; y: number }>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};
