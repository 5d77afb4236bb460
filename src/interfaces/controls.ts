// What a player can press or push, and what makes such a control a right one. Each name, key and gamepad button can be claimed only once.
import type { World } from '../ecs/world.ts';
import { checkOptions, refuse } from '../life/arguments.ts';
import { PAD_BUTTONS, SIDES, WAYS, type PadButton, type Way } from './input.ts';
import { checkKey } from './keys.ts';

/** Something that the player can press. */
export interface Control {
  /** For `environment.perform` or `environment.hold`. */
  name: string;
  /** Names its button, and its line in the help. A command's may be a getter. */
  label: string;
  /** As `KeyboardEvent.key` has them, such as `w`, `ArrowUp`, `Space` or `Shift+ArrowUp`. */
  keys?: readonly string[];
  /** A gamepad's button. */
  pad?: PadButton;
  /** The seat that it belongs to, from 0. By default it belongs to all. */
  seat?: number;
  /** Shown on the button in place of the label: a character or two. */
  icon?: string;
  /** Buttons of one group stand together under its name. Those with arrow keys are laid out as a pad. */
  group?: string;
}

/** A direction that the player holds. */
export interface Stick {
  /** For `environment.steer`. */
  name: string;
  /** Names it on a touch screen and in the help. */
  label: string;
  /** The keys that push it each way. */
  keys?: Readonly<Partial<Record<Way, readonly string[]>>>;
  /** A gamepad's stick. The d-pad works as `left`. By default the first stick is `left`, and the second `right`. */
  pad?: 'left' | 'right';
  /** The seat that it belongs to, from 0. By default it belongs to all. */
  seat?: number;
}

/** Something that the player can do. */
export interface GameCommand extends Control {
  /** `playing` by default: not after the end, nor in a bot's turn. With `over`, it is on the end screen. */
  when?: 'playing' | 'over' | 'always';
  /** Whether it only prepares a move, such as by marking a cell. One undo then takes back both. */
  choice?: boolean;
  /**
   * Marks a command that is not a move, such as choosing a level. Its button goes in the toolbar. With a `group`, it
   * stays in the panel, except on a small screen.
   */
  aside?: boolean;
  /** Whether holding its key or its button does it again and again. */
  repeats?: boolean;
  /** Whether a double tap on its button counts as one. */
  once?: boolean;
  /** Whether to offer it now. While this is false, it has no button and no key. */
  shown?: () => boolean;
  /** Whether it can be used now. */
  enabled?: () => boolean;
  /** Whether its button shows as the current choice. */
  pressed?: () => boolean;
  /** A few characters to show under its name, such as the stars that a level has earned. */
  badge?: () => string | undefined;
  /** The fields of a form that the player fills in first. */
  ask?: () => readonly Question[];
  /** Does it. `answers` has what was typed for each question, by name. Throw an `IllegalMove` to refuse. */
  run: (world: World, answers: Readonly<Record<string, string>>) => void;
}

/** One field of a command's form. */
export interface Question {
  name: string;
  label: string;
  /** What it holds at first. A number brings up a keypad on a phone. */
  value?: string | number;
  /** Makes it a list to choose from: a label for each answer. */
  choices?: Readonly<Record<string, string>>;
}

/** What the plugins have declared so far. */
interface Declared {
  readonly claim: (what: string) => void;
  readonly seats: readonly string[];
  readonly sticks: readonly Stick[];
}

export function claimControl<T extends Control>(declared: Declared, control: T): T & { keys: string[] } {
  if (typeof control?.name !== 'string') refuse('control', control, 'an object with a name and a label');
  const { name, keys, pad, seat } = control;
  declared.claim(`command name "${name}"`);
  if (seat !== undefined && !Object.hasOwn(declared.seats, seat))
    refuse('seat', seat, 'the index of a name that game.setSeats has been given before');
  claimPad(declared, 'button', { pad, seat }, PAD_BUTTONS);
  return { ...control, keys: claimKeys(declared, keys) };
}

export function claimStick(declared: Declared, stick: Stick): Stick {
  checkOptions('addStick', stick, ['name', 'label', 'keys', 'pad', 'seat']);
  checkOptions('The keys of a stick', stick?.keys, WAYS);
  const { name, label, seat } = claimControl(declared, { ...stick, keys: [], pad: undefined });
  const taken = declared.sticks.filter((other) => other.seat === seat).map((other) => other.pad);
  const { pad = SIDES.find((side) => !taken.includes(side)) } = stick;
  claimPad(declared, 'stick', { pad, seat }, SIDES);
  const keys = Object.fromEntries(WAYS.map((way) => [way, claimKeys(declared, stick.keys?.[way])]));
  return { name, label, keys, pad, seat };
}

function claimKeys({ claim }: Declared, given: readonly string[] | undefined): string[] {
  if (!Array.isArray(given ?? [])) refuse('keys', given, 'an array, as in ["W"]');
  const keys = [...new Set(given?.map(checkKey))];
  for (const key of keys) claim(`key "${key}"`);
  return keys;
}

function claimPad(
  { claim }: Declared,
  kind: string,
  { pad, seat }: { pad?: string; seat?: number },
  names: readonly string[],
): void {
  if (pad === undefined) return;
  if (!names.includes(pad)) refuse(`gamepad ${kind}`, pad, `one of ${names.join(', ')}`);
  claim(`gamepad ${kind} "${pad}"${seat === undefined ? '' : ` of seat ${seat}`}`);
}
