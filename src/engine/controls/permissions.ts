// Which of the plugins' controls the player may use at this moment.
import type { Declarations, HeldKey } from '../plugins/registry.ts';
import { IllegalMove } from '../errors.ts';
import type { Bot, GameCommand } from '../plugins/plugin.ts';

export function thinkingBot({ bots, result }: Declarations): Bot | undefined {
  return result === null ? bots.find((bot) => bot.isTurn()) : undefined;
}

/** Why a command cannot be used now, if it cannot. */
export function obstacleTo(
  declared: Declarations,
  { when = 'playing', enabled, label }: GameCommand,
): string | undefined {
  if (when === 'over' && declared.result === null) return `"${label}" is for when the game is over.`;
  const obstacle = when === 'playing' ? obstacleToPlay(declared) : undefined;
  return obstacle ?? (enabled?.() === false ? `"${label}" cannot be used now.` : undefined);
}

function obstacleToPlay(declared: Declarations): string | undefined {
  if (declared.result !== null) return 'The game is over.';
  return thinkingBot(declared) && 'Wait for the bot to move.';
}

/** The command of that name. Throws an IllegalMove if it cannot be used now. */
export function findCommand(declared: Declarations, name: string): GameCommand {
  const command = named(declared.commands, name, 'command');
  const obstacle = obstacleTo(declared, command);
  if (obstacle) throw new IllegalMove(obstacle);
  return command;
}

export function findHeldKey(declared: Declarations, name: string): HeldKey {
  return named(declared.heldKeys, name, 'held key');
}

export function checkClickable(declared: Declarations): void {
  if (declared.clickHandlers.length === 0) throw new Error('No plugin says what a click does.');
  const obstacle = obstacleToPlay(declared);
  if (obstacle) throw new IllegalMove(obstacle);
}

function named<T extends { name: string }>(controls: readonly T[], name: string, kind: string): T {
  const control = controls.find((candidate) => candidate.name === name);
  if (control) return control;
  const names = controls.map((candidate) => candidate.name).join(', ') || 'none';
  throw new RangeError(`There is no ${kind} "${name}". The plugins declare: ${names}.`);
}
