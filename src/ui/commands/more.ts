import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import { openHelp } from '../dialogs/help.tsx';
import { openMenu } from '../dialogs/menu.tsx';
import type { CommandTable } from './table.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly commands: CommandTable;
  readonly dialogs: Dialogs;
}

/** The two commands that list all the others. */
export function moreCommands({ simulation, commands, dialogs }: Needs): Command[] {
  return inGroup('More', [
    { name: 'help', label: 'Help', keys: ['H', '?'], run: () => openHelp(dialogs, simulation, commands.all) },
    { name: 'menu', label: 'Menu', keys: [], run: () => openMenu(dialogs, commands) },
  ]);
}
