import { inGroup, type Command } from '../../session/commands.ts';
import type { Page } from '../page.ts';

type Needs = Pick<Page, 'simulation' | 'surface' | 'commands' | 'dialogs'>;

/** The two commands that list all the others. */
export function moreCommands({ simulation, surface, commands, dialogs }: Needs): Command[] {
  const help = async (): Promise<void> =>
    (await surface.load(import('../dialogs/help.tsx'))).openHelp(dialogs, simulation, commands);
  const menu = async (): Promise<void> =>
    (await surface.load(import('../dialogs/menu.tsx'))).openMenu(dialogs, commands);
  return inGroup('More', [
    { name: 'help', label: 'Help', keys: ['H', '?'], run: help },
    { name: 'menu', label: 'Menu', keys: [], run: menu },
  ]);
}
