// What each part of a gamepad does during play, even in a game that was written for keys.
import type { Stick } from '../../interfaces/plugin.ts';
import type { Command } from '../../session/commands.ts';
import { findByKey } from '../../session/keys.ts';
import type { CommandTable } from '../commands/table.ts';
import type { PadPress } from './reading.ts';

const KEYS: Record<string, string> = {
  A: 'Enter',
  B: 'Escape',
  up: 'ArrowUp',
  left: 'ArrowLeft',
  down: 'ArrowDown',
  right: 'ArrowRight',
};
const SPARE_BUTTONS = ['A', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'];

/** The command for a press, and the key that the press stands for. A side that has a stick of the game's has neither. */
export function bindingOf(
  { name, side, way }: PadPress,
  commands: CommandTable,
  sticks: readonly Stick[],
): { command?: Command; key?: string } {
  const isTaken = (wanted: string): boolean => sticks.some(({ pad }) => pad === wanted);
  const own = side ? undefined : commandOn(name, commands);
  if (own) return own.applies?.() === false ? {} : { command: own };
  const key = KEYS[way ?? name];
  if (!key || (side && isTaken(side))) return {};
  // Where the left stick is the arrows already, the right one is the arrows with Shift.
  const shift = side === 'right' && !isTaken('left');
  const usable = commands.all.filter((command) => !command.way && command.name !== 'pause');
  return { command: findByKey(usable, { key, shift, ctrl: false }), key };
}

/** A game that names no buttons has its controls given out in order, apart from those that a pad reaches by their keys. */
function commandOn(button: string, { game, all }: CommandTable): Command | undefined {
  if (game.some(({ pad }) => pad)) return game.find(({ pad }) => pad === button);
  const hasEnter = all.some(({ name, keys }) => keys.includes('Enter') && name !== 'go-on');
  const unreached = game.filter(
    ({ way, aside, when, keys }) =>
      !way && !aside && when !== 'over' && !keys.some((key) => /Arrow|^(Enter|Escape)$/.test(key)),
  );
  return unreached[SPARE_BUTTONS.slice(Number(hasEnter)).indexOf(button)];
}
