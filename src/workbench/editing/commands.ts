// The commands for drawing and stamping.
import type { Point } from '../../life/cells/cell-set.ts';
import type { Messages } from '../../page/messages.ts';
import { byTouch } from '../../page/surface.ts';
import { inGroup, type Command, type Row } from '../../session/commands.ts';
import type { Parts } from '../parts.ts';
import { copy, pasteByButton, type ClipboardNeeds } from './clipboard.ts';
import type { Editor, Tool } from './editor.ts';
import { editingKeys } from './keyboard.ts';
import { offerStamp } from './stamping.ts';

export function editingCommands(needs: ClipboardNeeds & Pick<Parts, 'camera' | 'cursor'>): Command[] {
  const { editor, messages } = needs;
  return [
    ...editCommands(needs),
    ...toolCommands(editor),
    ...stampCommands(editor, messages),
    ...editingKeys(needs, editor),
  ];
}

function editCommands(needs: ClipboardNeeds): Command[] {
  const { surface, editor, dialogs, messages } = needs;
  return inGroup('Edit', [
    {
      name: 'library',
      label: 'Patterns',
      keys: [],
      async run() {
        const { openLibrary } = await surface.load(import('./library.tsx'));
        openLibrary(dialogs, (pattern) => offerStamp(needs, pattern));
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
    { name: 'copy', label: 'Copy', keys: ['Ctrl+C'], run: () => copy(needs) },
    {
      name: 'cut',
      label: 'Cut',
      keys: ['Ctrl+X'],
      enabled: () => editor.selection !== undefined,
      run: () =>
        editor.selection
          ? copy(needs, 'and delete')
          : messages.inform(
              `Select something to cut, with ${byTouch() ? 'the Select tool' : 'Shift and a drag or the arrows'}.`,
              () => !editor.selection,
            ),
    },
    { name: 'paste', label: 'Paste', keys: ['Ctrl+V'], run: () => pasteByButton(needs) },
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

function toolCommands(editor: Editor): Command[] {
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
  return inGroup('Tools', [row('draw', 'Draw'), row('select', 'Select'), row('pan', 'Pan')]);
}

function stampCommands(editor: Editor, messages: Messages): Command[] {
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
