// The commands for drawing and stamping. A game that locks its board has none of them.
import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import type { Clipboard } from '../editing/clipboard.ts';
import type { Editor, Tool } from '../editing/editor.ts';
import type { Stamping } from '../editing/stamping.ts';
import type { Messages } from '../messages.ts';
import { byTouch, type Surface } from '../surface.ts';
import type { Row } from './table.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly surface: Surface;
  readonly editor: Editor;
  readonly clipboard: Clipboard;
  readonly stamping: Stamping;
  readonly dialogs: Dialogs;
  readonly messages: Messages;
}

export function editCommands(needs: Needs): Command[] {
  const { simulation, surface, editor, clipboard, stamping, dialogs, messages } = needs;
  if (!simulation.can.edit) return [];
  return inGroup('Edit', [
    {
      name: 'library',
      label: 'Patterns',
      keys: [],
      async run() {
        const { openLibrary } = await surface.load(import('../dialogs/library.tsx'));
        openLibrary(dialogs, (pattern) => stamping.offer(pattern));
      },
    },
    {
      name: 'select-all',
      label: 'Select all',
      keys: ['Ctrl+A'],
      run() {
        // While any of the page's text is selected, Ctrl+C copies that.
        getSelection()?.removeAllRanges();
        editor.stamp = undefined;
        editor.selectAll();
        return editor.selection ? 'Selected everything.' : 'There is nothing to select.';
      },
    },
    { name: 'copy', label: 'Copy', keys: ['Ctrl+C'], run: () => clipboard.copy() },
    {
      name: 'cut',
      label: 'Cut',
      keys: ['Ctrl+X'],
      enabled: () => editor.selection !== undefined,
      run: () =>
        editor.selection
          ? clipboard.copy('and delete')
          : messages.inform(
              `Select something to cut, with ${byTouch() ? 'the Select tool' : 'Shift and a drag or the arrows'}.`,
              () => !editor.selection,
            ),
    },
    { name: 'paste', label: 'Paste', keys: ['Ctrl+V'], run: () => clipboard.pasteByButton() },
    {
      name: 'delete',
      get label() {
        return editor.selection ? 'Delete' : 'Clear the board';
      },
      // A Mac's delete key is called Backspace.
      keys: ['Delete', 'Backspace'],
      run() {
        const said = editor.selection ? 'Deleted the selection.' : 'Cleared the board.';
        editor.delete();
        return said;
      },
    },
  ]);
}

export function toolCommands({ can }: Simulation, editor: Editor): Command[] {
  const row = (tool: Tool, label: string): Row => ({
    name: tool,
    label,
    keys: [],
    pressed: () => editor.tool === tool,
    run() {
      editor.tool = tool;
      return `A drag will ${tool}.`;
    },
  });
  return can.edit ? inGroup('Tools', [row('draw', 'Draw'), row('select', 'Select'), row('pan', 'Pan')]) : [];
}

export function stampCommands({ can }: Simulation, editor: Editor, messages: Messages): Command[] {
  if (!can.edit) return [];
  const row = (name: string, label: string, key: string, move: (x: number, y: number) => Point): Row => ({
    name,
    label,
    keys: [key],
    run() {
      if (!editor.stamp) return 'There is no stamp. Paste, or choose a pattern.';
      if (editor.transformStamp(move)) return `${label}: done.`;
      return messages.inform(
        'Turned that way, it would not fit on this board.',
        () => editor.stamp !== undefined,
      );
    },
  });
  return inGroup('Stamp', [
    row('turn-left', 'Turn left', '<', (x, y) => ({ x: y, y: -x })),
    row('turn-right', 'Turn right', '>', (x, y) => ({ x: -y, y: x })),
    row('flip-x', 'Flip left to right', 'X', (x, y) => ({ x: -x, y })),
    row('flip-y', 'Flip top to bottom', 'Y', (x, y) => ({ x, y: -y })),
  ]);
}
