import { ARROWS, cursorRows } from '../../page/commands/keyboard.ts';
import type { Page } from '../../page/page.ts';
import { inGroup, type Command, type Row } from '../../session/commands.ts';
import type { Editor } from './editor.ts';

/** The page's keys for the cell cursor, with drawing, stamping and selecting added. */
export function editingKeys(
  needs: Pick<Page, 'runner' | 'camera' | 'cursor' | 'messages'>,
  editor: Editor,
): Command[] {
  const { runner, camera, cursor } = needs;
  const usual = cursorRows(needs);

  function use(): ReturnType<Row['run']> {
    const { click, paint } = runner.simulation.can;
    const [shown, cell] = [cursor.cell, editor.showCursor()];
    if (editor.stamp) return editor.applyStamp() ? `Stamped at ${cell.x}, ${cell.y}.` : '';
    if (shown && (click || paint)) return usual.use.run();
    if (shown) editor.paint(cell, cell, editor.inkFor(cell));
    return cursor.describe(cell);
  }

  function move(key = '', selecting = false): ReturnType<Row['run']> {
    if (!selecting && !cursor.cell && !editor.stamp && !camera.locked) return usual.move.run(key);
    const cell = editor.moveCursor(...ARROWS[key], selecting);
    const { selection } = editor;
    return selection ? `Selected ${selection.width} by ${selection.height}.` : cursor.describe(cell);
  }

  function cancel(): ReturnType<Row['run']> {
    if (runner.jobs.progress || !(editor.stamp ?? editor.selection)) return usual.cancel.run();
    if (editor.stamp) editor.stamp = undefined;
    else editor.deselect();
    return 'Canceled.';
  }

  const keys = usual.move.keys.map((key) => `Shift+${key}`);
  return inGroup('Keyboard', [
    { ...usual.use, run: use },
    { ...usual.move, run: move },
    { name: 'select-by-key', label: 'Select', keys, repeats: true, run: (key) => move(key, true) },
    { ...usual.cancel, run: cancel },
  ]);
}
