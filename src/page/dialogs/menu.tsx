import type { Command } from '../../session/commands.ts';
import type { CommandTable } from '../commands/table.ts';
import { CommandButton, keyLabel } from '../panels/buttons.tsx';
import type { Dialogs } from './dialogs.ts';
import { openDialog } from './modal.tsx';

const GROUPS = ['Time', 'Board', 'Edit', 'Look', 'Keep', 'More'];
/** These are always in the toolbar. */
const LEFT_OUT = ['play', 'step', 'step-back', 'slower', 'faster', 'menu'];

/** Every command that the first screen has no room for. */
export function openMenu(dialogs: Dialogs, commands: CommandTable): void {
  const sections = GROUPS.map((heading) => {
    const members = commands.own.filter(({ group, name }) => group === heading && !LEFT_OUT.includes(name));
    return (
      members.some(({ shown }) => shown?.() !== false) && (
        <section key={heading}>
          <h3>{heading}</h3>
          {members.map((command) => (
            <CommandButton key={command.name} command={command} commands={closingFirst(dialogs, commands)}>
              {command.keys.length > 0 && <kbd>{keyLabel(command.keys[0])}</kbd>}
            </CommandButton>
          ))}
        </section>
      )
    );
  });
  openDialog(dialogs, {
    title: 'Menu',
    wide: true,
    content: <div class="lf-columns lf-menu">{sections}</div>,
  });
}

/** One of a game's groups of commands, which a small screen has no room for. */
export function openList(
  dialogs: Dialogs,
  commands: CommandTable,
  title: string,
  members: readonly Command[],
): void {
  const buttons = members.map((command) => (
    <CommandButton key={command.name} command={command} commands={closingFirst(dialogs, commands)} />
  ));
  openDialog(dialogs, { title, content: <div class="lf-menu lf-list">{buttons}</div> });
}

/** Stands in for the command table in a dialog of buttons, and closes that dialog before a command runs. */
function closingFirst(dialogs: Dialogs, commands: CommandTable): Pick<CommandTable, 'press'> {
  return {
    press(command: Command, byPointer: boolean): void {
      dialogs.close();
      commands.press(command, byPointer);
    },
  };
}
