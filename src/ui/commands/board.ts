import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { SettingsNeeds } from '../dialogs/board-settings.tsx';
import { openGoTo } from '../dialogs/go-to.tsx';
import { loadKernel } from '../loading.ts';
import type { Surface } from '../surface.ts';
import type { Row } from './table.ts';

/** The commands that ask for a generation or for another kind of board. */
export function boardCommands(needs: SettingsNeeds & { readonly surface: Surface }): Command[] {
  const { runner, dialogs } = needs;
  const { can } = runner.simulation;
  const goTo: Row = {
    name: 'go-to',
    label: 'Go to generation',
    keys: [],
    run: async () => {
      await needs.surface.whileOpen(loadKernel());
      openGoTo(runner, dialogs);
    },
  };
  const settings: Row = {
    name: 'settings',
    label: 'Board settings',
    keys: [],
    run: async () =>
      (await needs.surface.load(import('../dialogs/board-settings.tsx'))).openBoardSettings(needs),
  };
  return [
    ...inGroup('Time', can.jump ? [goTo] : []),
    ...inGroup('Board', can.changeSettings ? [settings] : []),
  ];
}
