// What makes a control a right one. Each name, key and gamepad button can be claimed only once.
import { checkOptions, refuse } from '../life/arguments.ts';
import { PAD_BUTTONS, SIDES, WAYS } from './input.ts';
import { checkKey } from './keys.ts';
import type { Control, Stick } from './plugin.ts';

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
