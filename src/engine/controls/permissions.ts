// Which of the plugins' controls the player may use at this moment.
import type { Bot, GameCommand } from '../../interfaces/plugin.ts';
import type { Simulation } from '../state/simulation.ts';

export function thinkingBot({ registry, play }: Simulation): Bot | undefined {
  return play.result === null ? registry.bots.find((bot) => bot.isTurn()) : undefined;
}

/** Why the player cannot make a move now, if they cannot. */
export function obstacleToPlay(simulation: Simulation): string | undefined {
  if (simulation.play.result !== null) return 'The game is over.';
  return thinkingBot(simulation) && 'Wait for the bot to move.';
}

/** Why a command cannot be used now, if it cannot. */
export function obstacleTo(
  simulation: Simulation,
  { when = 'playing', shown, enabled, label }: GameCommand,
): string | undefined {
  if (when === 'over' && simulation.play.result === null) return `"${label}" is for when the game is over.`;
  const obstacle = when === 'playing' ? obstacleToPlay(simulation) : undefined;
  return (
    obstacle ?? (shown?.() === false || enabled?.() === false ? `"${label}" cannot be used now.` : undefined)
  );
}
