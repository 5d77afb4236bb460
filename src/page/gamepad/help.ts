import { PAD_BUTTONS, SIDES, WAYS } from '../../interfaces/input.ts';
import type { Stick } from '../../interfaces/controls.ts';
import type { Command } from '../../session/commands.ts';
import type { CommandTable } from '../commands/table.ts';
import { bindingOf, stickOn } from './bindings.ts';

const STICK_NAMES = { left: ['Left stick', 'D-pad'], right: ['Right stick'] };

/** The lines of Help for a gamepad, each with the names of its parts as `keys`. */
export function padHelp(
  commands: CommandTable,
  sticks: readonly Stick[],
): Pick<Command, 'name' | 'label' | 'keys'>[] {
  const lines = new Map<string, string[]>();
  const add = (label: string | undefined, ...keys: string[]): unknown =>
    label && lines.set(label, [...(lines.get(label) ?? []), ...keys]);
  for (const side of SIDES) {
    const labels = WAYS.flatMap((way) => {
      const { command } = bindingOf({ name: '', side, way }, commands, sticks);
      return command
        ? (commands.game.includes(command) && command.seat === undefined && command.group) || command.label
        : [];
    });
    add(stickOn(side, 0, sticks)?.label ?? [...new Set(labels)].join(', '), ...STICK_NAMES[side]);
  }
  for (const name of PAD_BUTTONS) {
    const { command } = bindingOf({ name }, commands, sticks);
    if (command?.name !== 'go-on' && command?.name !== 'cancel') add(command?.label, name);
  }
  add('Pause, and go to the buttons', commands.game.some(({ pad }) => pad === 'Start') ? 'Back' : 'Start');
  add('Press the chosen button', 'A');
  add('Close, or go on playing', 'B');
  return Array.from(lines, ([label, keys]) => ({ name: label, label, keys }));
}
