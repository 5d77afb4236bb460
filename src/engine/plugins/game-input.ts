// The part of `game` that says what the player can do.
import { PAD_BUTTONS, WAYS } from '../../interfaces/input.ts';
import type { Control, Game } from '../../interfaces/plugin.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { checkKey } from '../input/keys.ts';
import type { Setup } from './setup.ts';

type InputMethod = `add${'Command' | 'HeldKey' | 'Stick'}` | `on${'Click' | 'Paint'}`;

const SIDES = ['left', 'right'] as const;

export function inputDeclarations({ stage, guards, claim }: Setup): Pick<Game, InputMethod | 'pointer'> {
  const { registry } = stage;
  const { controls } = stage.play;

  function claimKeys(given: readonly string[] | undefined): string[] {
    if (!Array.isArray(given ?? [])) refuse('keys', given, 'an array, as in ["W"]');
    const keys = [...new Set(given?.map(checkKey))];
    for (const key of keys) claim(`key "${key}"`);
    return keys;
  }

  function claimPad(kind: string, name: string | undefined, names: readonly string[]): void {
    if (name === undefined) return;
    if (!names.includes(name)) refuse(`gamepad ${kind}`, name, `one of ${names.join(', ')}`);
    claim(`gamepad ${kind} "${name}"`);
  }

  function claimControl<T extends Control>(control: T): T & { keys: string[] } {
    if (typeof control?.name !== 'string') refuse('control', control, 'an object with a name and a label');
    claim(`command name "${control.name}"`);
    claimPad('button', control.pad, PAD_BUTTONS);
    return { ...control, keys: claimKeys(control.keys) };
  }

  return {
    addCommand(command) {
      const control = claimControl(command);
      const where = `the command "${command.name}"`;
      const guarded = <Value>(read?: () => Value): typeof read => read && guards.question(where, read);
      const label = guards.view(where, () => command.label);
      registry.commands.push({
        ...control,
        get label() {
          return label();
        },
        run: guards.move(where, command.run),
        shown: guarded(command.shown),
        enabled: guarded(command.enabled),
        pressed: guarded(command.pressed),
        badge: guarded(command.badge),
        ask: guarded(command.ask),
      });
    },
    addHeldKey(control) {
      const key = claimControl(control);
      registry.heldKeys.push(key);
      return {
        get down() {
          return controls.read('key', key.name) !== undefined;
        },
        get pressed() {
          return controls.read('key', key.name)?.fresh ?? false;
        },
      };
    },
    addStick(stick) {
      checkOptions('addStick', stick, ['name', 'label', 'keys', 'pad']);
      checkOptions('The option "keys" of a stick', stick?.keys, WAYS);
      const { name, label } = claimControl({ ...stick, keys: [], pad: undefined });
      const { pad = SIDES.find((side) => !registry.sticks.some((other) => other.pad === side)) } = stick;
      const keys = Object.fromEntries(WAYS.map((way) => [way, claimKeys(stick.keys?.[way])]));
      claimPad('stick', pad, SIDES);
      registry.sticks.push({ name, label, keys, pad });
      return {
        get x() {
          return controls.read('stick', name)?.x ?? 0;
        },
        get y() {
          return controls.read('stick', name)?.y ?? 0;
        },
      };
    },
    onClick(handler, options = {}) {
      checkOptions('onClick', options, ['choice']);
      registry.clickHandlers.push({
        handle: guards.move('a click', handler),
        choice: Boolean(options.choice),
      });
    },
    onPaint: (handler) => registry.paintHandlers.push(guards.system('onPaint', handler)),
    pointer: {
      get x() {
        return controls.read('pointer')?.x ?? 0;
      },
      get y() {
        return controls.read('pointer')?.y ?? 0;
      },
      get down() {
        return controls.read('button', 'primary') !== undefined;
      },
      get secondary() {
        return controls.read('button', 'secondary') !== undefined;
      },
    },
  };
}
