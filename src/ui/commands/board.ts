import { inGroup, type Command } from '../../engine/controls/commands.ts';
import { openBoardSettings, type SettingsNeeds } from '../dialogs/board-settings.tsx';
import { openGoTo } from '../dialogs/go-to.tsx';
import type { Row } from './table.ts';

/** The commands that ask for a generation or for another kind of board. */
export function boardCommands(needs: SettingsNeeds): Command[] {
  const { runner, dialogs } = needs;
  const { can } = runner.simulation;
  const goTo: Row = {
    name: 'go-to',
    label: 'Go to generation',
    keys: [],
    run: () => openGoTo(runner, dialogs),
  };
  const settings: Row = {
    name: 'settings',
    label: 'Board settings',
    keys: [],
    run: () => openBoardSettings(needs),
  };
  return [
    ...inGroup('Time', can.jump ? [goTo] : []),
    ...inGroup('Board', can.changeSettings ? [settings] : []),
  ];
}
