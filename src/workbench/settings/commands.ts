import type { Surface } from '../../page/surface.ts';
import { inGroup, type Command, type Row } from '../../session/commands.ts';
import { openGoTo } from '../speed/go-to.tsx';
import { loadKernel } from '../speed/kernel.ts';
import type { SettingsNeeds } from './board-settings.tsx';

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
    run: async () => (await needs.surface.load(import('./board-settings.tsx'))).openBoardSettings(needs),
  };
  return [
    ...inGroup('Time', can.runClock && can.edit && !can.tick ? [goTo] : []),
    ...inGroup('Board', can.chooseBoard && can.edit ? [settings] : []),
  ];
}
