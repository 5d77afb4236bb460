import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import { openMenu } from '../dialogs/menu.tsx';
import type { Surface } from '../surface.ts';
import type { CommandTable } from './table.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly surface: Surface;
  readonly commands: CommandTable;
  readonly dialogs: Dialogs;
}

/** The two commands that list all the others. */
export function moreCommands({ simulation, surface, commands, dialogs }: Needs): Command[] {
  const help = async (): Promise<void> =>
    (await surface.load(import('../dialogs/help.tsx'))).openHelp(dialogs, simulation, commands.all);
  return inGroup('More', [
    { name: 'help', label: 'Help', keys: ['H', '?'], run: help },
    { name: 'menu', label: 'Menu', keys: [], run: () => openMenu(dialogs, commands) },
  ]);
}
