// The input that acts at once. It comes by way of `give.ts`.
import { entityAt } from '../../ecs/cells.ts';
import { checkOnBoard } from '../../ecs/checks.ts';
import { IllegalMove } from '../../interfaces/errors.ts';
import type { Answers } from '../../interfaces/input.ts';
import type { GameCommand } from '../../interfaces/controls.ts';
import type { Bot } from '../../interfaces/plugin.ts';
import { checkOptions, describeValue, refuse } from '../../life/arguments.ts';
import type { Simulation } from '../state/simulation.ts';
import { sameState } from '../state/snapshot.ts';

/** A choice only prepares a move, and one undo takes back both. */
export type Played = 'choice' | 'move';

/** Runs a plugin's command. A question of its form that is not answered gets the value that the form begins with. */
export function perform(simulation: Simulation, name: string, given: Answers = {}): Played {
  const command = named(simulation.registry.commands, name, 'command');
  simulation.refresh();
  const obstacle = obstacleTo(simulation, command);
  if (obstacle) throw new IllegalMove(obstacle);
  const questions = command.ask?.() ?? [];
  if (command.ask)
    checkOptions(
      `perform("${name}")`,
      given,
      questions.map((question) => question.name),
    );
  const answers = Object.fromEntries(
    questions.map(({ name: field, value, choices = {} }) => [
      field,
      String(given[field] ?? value ?? Object.keys(choices)[0] ?? ''),
    ]),
  );
  simulation.move({ kind: 'command', name, answers }, () => command.run(simulation.world, answers));
  return command.choice ? 'choice' : 'move';
}

/**
 * Every plugin hears a click. If only some of their handlers are marked `choice`, the click is a move when one of the
 * others changed the state.
 */
export function click(simulation: Simulation, x: number, y: number): Played {
  const { world, registry, can } = simulation;
  checkOnBoard(world, x, y);
  if (!can.click) throw new Error('No plugin says what a click does.');
  checkMayPlay(simulation);

  let moved = registry.clickHandlers.every(({ choice }) => !choice);
  simulation.move({ kind: 'click', x, y }, () => {
    const cell = entityAt(world, x, y) ?? 0;
    for (const { handle, choice } of registry.clickHandlers) {
      const before = choice || moved ? undefined : simulation.snapshot();
      handle(cell);
      moved ||= before !== undefined && !sameState(before, simulation.snapshot());
    }
  });
  return moved ? 'move' : 'choice';
}

/** One stroke, in which each cell counts once. */
export function paint(simulation: Simulation, places: readonly (readonly [number, number])[]): Played {
  const { world, registry, can } = simulation;
  if (!Array.isArray(places) || places.some((place) => !Array.isArray(place)))
    refuse('cells to paint', places, 'a list of [x, y] pairs', TypeError);
  for (const [x, y] of places) checkOnBoard(world, x, y);
  if (!can.paint) throw new Error('No plugin says what painting does.');
  checkMayPlay(simulation);
  simulation.move({ kind: 'stroke', cells: places }, () => {
    for (const cell of new Set(places.map(([x, y]) => entityAt(world, x, y) ?? 0)))
      for (const handle of registry.paintHandlers) if (simulation.world === world) handle(cell);
  });
  return 'move';
}

export function openLink(simulation: Simulation, data: unknown): Played {
  const { link } = simulation.registry;
  if (!link) throw new Error('It belongs to a game that is not open here.');
  simulation.move({ kind: 'link', data }, () => link.open(data));
  return 'move';
}

/** Makes a bot's move at once, if it is a bot's turn, and says whether it was. */
export function playBot(simulation: Simulation): boolean {
  simulation.refresh();
  const thoughts = thinkingBot(simulation)?.think();
  if (!thoughts) return false;
  let step = thoughts.next();
  while (!step.done) step = thoughts.next();
  simulation.move({ kind: 'bot' }, step.value);
  return true;
}

export function thinkingBot({ registry, play }: Simulation): Bot | undefined {
  return play.result === null && !play.controls.read('apart')
    ? registry.bots.find((bot) => bot.isTurn())
    : undefined;
}

/** Why the player cannot make a move now, if they cannot. */
function obstacleToPlay(simulation: Simulation): string | undefined {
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

function checkMayPlay(simulation: Simulation): void {
  const obstacle = obstacleToPlay(simulation);
  if (obstacle) throw new IllegalMove(obstacle);
}

export function named<T extends { name: string }>(controls: readonly T[], name: string, kind: string): T {
  const control = controls.find((candidate) => candidate.name === name);
  if (control) return control;
  const names = controls.map((candidate) => candidate.name).join(', ') || 'none';
  throw new RangeError(`There is no ${kind} ${describeValue(name)}. The plugins declare: ${names}.`);
}
