// The part of `game` that says what the player can do.
import { claimControl, claimStick } from '../../interfaces/controls.ts';
import type { Hold } from '../../interfaces/input.ts';
import type { Game } from '../../interfaces/plugin.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { ROOM_LIMIT } from '../../life/limits.ts';
import type { Setup } from './setup.ts';

type InputMember =
  `add${'Command' | 'HeldKey' | 'Stick'}` | `on${'Click' | 'Paint'}` | 'pointer' | 'setSeats';

export function inputDeclarations({ stage, guards, claim }: Setup): Pick<Game, InputMember> {
  const { registry } = stage;
  const { controls } = stage.play;
  const declared = { claim, seats: registry.seats.names, sticks: registry.sticks };
  const isOn = (kind: Hold['kind'], name?: string) => (): boolean => controls.read(kind, name) !== undefined;
  const placeOf = (kind: Hold['kind'], name?: string): Record<'x' | 'y', () => number> => ({
    x: () => controls.read(kind, name)?.x ?? 0,
    y: () => controls.read(kind, name)?.y ?? 0,
  });

  return {
    addCommand(command) {
      const control = claimControl(declared, command);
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
      const key = claimControl(declared, control);
      registry.heldKeys.push(key);
      return polled({
        down: isOn('key', key.name),
        pressed: () => controls.read('key', key.name)?.fresh ?? false,
      });
    },
    addStick(stick) {
      registry.sticks.push(claimStick(declared, stick));
      return polled(placeOf('stick', stick.name));
    },
    setSeats(names, options = {}) {
      claim('seats');
      checkOptions('setSeats', options, ['turn']);
      if (!Array.isArray(names) || names.length < 2 || names.length > ROOM_LIMIT)
        refuse('seats', names, `from 2 to ${ROOM_LIMIT} names, as in ["Red", "Blue"]`);
      registry.seats.names.push(...names.map(String));
      registry.seats.turn = options.turn && guards.question('turn', options.turn);
      return polled({ apart: isOn('apart') });
    },
    onClick(handler, options = {}) {
      checkOptions('onClick', options, ['choice']);
      registry.clickHandlers.push({
        handle: guards.move('a click', handler),
        choice: Boolean(options.choice),
      });
    },
    onPaint: (handler) => registry.paintHandlers.push(guards.system('onPaint', handler)),
    pointer: polled({
      ...placeOf('pointer'),
      down: isOn('button', 'primary'),
      secondary: isOn('button', 'secondary'),
    }),
  };
}

/** An object whose fields are read afresh each time. */
function polled<Fields>(readers: { [Field in keyof Fields]: () => Fields[Field] }): Fields {
  const getters = Object.entries(readers).map(([field, get]) => [field, { get, enumerable: true }]);
  return Object.defineProperties({} as Fields, Object.fromEntries(getters));
}
