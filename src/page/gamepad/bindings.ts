// What each part of a gamepad does during play, even in a game that was written for keys.
import type { Stick } from '../../interfaces/controls.ts';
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
  { name, side, way, seat = 0 }: PadPress,
  commands: CommandTable,
  sticks: readonly Stick[],
): { command?: Command; key?: string } {
  const isTaken = (wanted: string): boolean => stickOn(wanted, seat, sticks) !== undefined;
  const own = side ? undefined : commandOn(name, seat, commands);
  if (own) return own.applies?.() === false ? {} : { command: own };
  const key = KEYS[way ?? name];
  if (!key || (side && isTaken(side))) return {};
  // Where the left stick is the arrows already, the right one is the arrows with Shift.
  const shift = side === 'right' && !isTaken('left');
  const usable = commands.all.filter((command) => !command.way && command.name !== 'pause');
  const found = findByKey(usable, { key, shift, ctrl: false });
  return { command: found && counterpart(found, seat, commands.game), key };
}

export function stickOn(side: string, seat: number, sticks: readonly Stick[]): Stick | undefined {
  return sticks.find((stick) => stick.pad === side && (stick.seat ?? seat) === seat);
}

/** Only one seat can have the arrows. For another, its own control in the same place stands in. */
function counterpart(command: Command, seat: number, game: readonly Command[]): Command | undefined {
  if (command.seat === undefined) return command;
  const at = (place?: number): Command[] => game.filter((each) => each.seat === place);
  return at(seat)[at(command.seat).indexOf(command)];
}

/** A game that names no buttons has its controls given out in order, apart from those that a pad reaches by their keys. */
function commandOn(button: string, seat: number, { game, all }: CommandTable): Command | undefined {
  const own = game.filter((command) => (command.seat ?? seat) === seat);
  if (game.some(({ pad }) => pad)) return own.find(({ pad }) => pad === button);
  const hasEnter = all.some(({ name, keys }) => keys.includes('Enter') && name !== 'go-on');
  const reached = game
    .filter(({ keys }) => keys.some((key) => /Arrow|^(Enter|Escape)$/.test(key)))
    .map((command) => counterpart(command, seat, game));
  const unreached = own.filter(
    (command) => !command.way && !command.aside && command.when !== 'over' && !reached.includes(command),
  );
  return unreached[SPARE_BUTTONS.slice(Number(hasEnter)).indexOf(button)];
}
