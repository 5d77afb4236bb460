import { Buttons, keyLabel } from '../panels/buttons.ts';
import { el } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { openDialog } from './dialog.ts';

const GROUPS = ['Time', 'Board', 'Edit', 'Look', 'Keep', 'More'];
/** These are always in the toolbar. */
const LEFT_OUT = ['play', 'step', 'step-back', 'slower', 'faster', 'menu'];

/** Every command that the first screen has no room for. */
export function openMenu(playfield: Playfield): void {
  const buttons = new Buttons((command, byPointer) => {
    dialog.close();
    playfield.press(command, byPointer);
  });
  const sections = GROUPS.map((name) => {
    const commands = playfield.ownCommands.filter(
      ({ group, name: own }) => group === name && !LEFT_OUT.includes(own),
    );
    const rows = commands.map((command) => {
      const button = buttons.add(command);
      if (command.keys.length > 0) button.append(el('kbd', {}, keyLabel(command.keys[0])));
      return button;
    });
    return rows.length > 0 && el('section', {}, el('h3', {}, name), ...rows);
  });
  const dialog = openDialog(
    playfield,
    'Menu',
    'wide',
    el('div', { class: 'lf-columns lf-menu' }, ...sections),
  );
}
