import { inGroup, type Command } from '../../engine/controls/commands.ts';
import type { Runner } from '../../engine/time/runner.ts';
import type { BoardCamera } from '../../view/camera.ts';
import type { Editor } from '../editing/editor.ts';
import { describeCell } from '../editing/pointed.ts';
import type { Messages } from '../messages.ts';
import { isPausedGame } from '../pausing.ts';
import { endCommands } from './game.ts';
import type { CommandTable, Row } from './table.ts';

interface Needs {
  readonly runner: Runner;
  readonly camera: BoardCamera;
  readonly editor: Editor;
  readonly commands: CommandTable;
  readonly messages: Messages;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const PAN_PIXELS = 60;

/** The commands with which the keyboard stands in for a pointer. */
export function keyboardCommands({ runner, camera, editor, commands, messages }: Needs): Command[] {
  const { simulation } = runner;
  const { can, registry } = simulation;
  const arrowsTaken = [...registry.commands, ...registry.heldKeys].some(({ keys }) =>
    keys.some((key) => key in ARROWS),
  );

  const hasCursor = can.edit || ((can.click || can.paint) && !arrowsTaken);

  function arrow(key = '', selecting = false): string | void {
    const [dx, dy] = ARROWS[key];
    const pans = !selecting && !editor.cursor && !editor.stamp && !camera.locked;
    if (pans) return camera.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
    editor.moveCursor(dx, dy, selecting);
    const { selection } = editor;
    return selection
      ? `Selected ${selection.width} by ${selection.height}.`
      : describeCell({ simulation, editor }, editor.showCursor());
  }

  function enter(): string {
    const shown = editor.cursor !== undefined;
    const cell = editor.showCursor();
    if (editor.stamp) return editor.applyStamp() ? `Stamped at ${cell.x}, ${cell.y}.` : '';
    if (shown && can.paint) runner.paint(cell.x, cell.y, {});
    if (shown && can.click) runner.click(cell.x, cell.y);
    else if (shown && !can.paint) editor.paint(cell, cell, editor.inkFor(cell));
    return describeCell({ simulation, editor }, cell);
  }

  /** Puts away the most recent thing first. */
  function cancel(): string {
    if (runner.jobs.progress) runner.jobs.cancel();
    else if (editor.stamp) editor.stamp = undefined;
    else if (editor.selection) editor.deselect();
    else if (editor.cursor) editor.cursor = undefined;
    else messages.dismiss();
    return 'Canceled.';
  }

  const arrows = Object.keys(ARROWS);
  const cursor: Row = {
    name: 'cursor',
    label: 'Show the cell cursor, then use it',
    keys: ['Enter'],
    run: enter,
  };
  const select: Row = {
    name: 'select-by-key',
    label: 'Select',
    keys: arrows.map((key) => `Shift+${key}`),
    repeats: true,
    run: (key) => arrow(key, true),
  };
  const goOn: Row = {
    name: 'go-on',
    label: 'Start, go on or play again',
    keys: ['Enter'],
    applies: () => runner.waiting || simulation.play.result !== null || (!hasCursor && isPausedGame(runner)),
    run: () => (simulation.play.result === null ? runner.resume() : endCommands(runner, commands)[0].run()),
  };
  const move: Row = {
    name: 'arrows',
    label: 'Pan, or move the cell cursor',
    keys: arrows,
    repeats: true,
    run: (key) => arrow(key),
  };
  return inGroup('Keyboard', [
    ...(simulation.isGame ? [goOn] : []),
    ...(hasCursor ? [cursor] : []),
    ...(hasCursor || !camera.locked ? [move] : []),
    ...(can.edit ? [select] : []),
    { name: 'cancel', label: 'Cancel', keys: ['Escape'], run: cancel },
  ]);
}
