import { playAgain, pluginCommands, type Command } from '../../session/commands.ts';
import type { Runner } from '../../session/runner.ts';
import type { Page } from '../page.ts';
import type { CommandTable } from './table.ts';

/** The plugins' commands, with a form for each that asks questions. */
export function gameCommands(needs: Pick<Page, 'runner' | 'surface' | 'dialogs'>): Command[] {
  return pluginCommands(needs.runner, async (command) => {
    const { openQuestions } = await needs.surface.load(import('../dialogs/questions.tsx'));
    openQuestions(needs, command);
  });
}

/** The buttons on the card that shows a game's result. The first is what Enter does. */
export function endCommands(runner: Runner, commands: CommandTable): Command[] {
  const own = commands.game.filter(({ when, enabled }) => when === 'over' && enabled?.());
  const { play, registry } = runner.simulation;
  // A card asks once more as it leaves, when the next game may refuse to write a link.
  const hasLink = play.result !== null && registry.link?.write() !== undefined;
  const share = hasLink ? commands.named('share') : [];
  return [
    ...share.map((command) => ({ ...command, label: 'Copy the link' })),
    ...own,
    { name: 'new', label: 'Play again', keys: [], group: '', run: () => playAgain(runner) },
    ...commands.own.filter(({ when }) => when === 'over'),
  ];
}
