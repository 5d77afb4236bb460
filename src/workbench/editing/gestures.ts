// What a press on the board means to the drawing tools.
import type { Point } from '../../life/cells/cell-set.ts';
import type { Gesture } from '../../page/cursor.ts';
import { panning } from '../../page/input/gestures.ts';
import type { Parts } from '../parts.ts';

type Needs = Pick<Parts, 'runner' | 'simulation' | 'editor' | 'camera' | 'messages'>;

/** Below this many pixels a cell, one stroke could fill an unbounded board to its limit. */
const SMALLEST_TO_DRAW = 0.25;
/** A plain press is left to a game that takes clicks or strokes. */
export function editingGesture(
  needs: Needs,
  start: Point,
  { button, shiftKey }: PointerEvent,
): Gesture | undefined {
  const { simulation, editor, camera } = needs;
  const first = camera.cellAt(start);
  if (editor.tool === 'pan') return panning(camera, start, () => button === 0 && editor.applyStamp());
  if (editor.stamp) return { end: () => (button === 2 ? (editor.stamp = undefined) : editor.applyStamp()) };
  if (button === 0 && (shiftKey || editor.tool === 'select')) {
    editor.select(first, first);
    return { move: (pixel) => editor.select(first, camera.cellAt(pixel)) };
  }
  if (button === 0 && (simulation.can.click || simulation.can.paint)) return undefined;
  return drawing(needs, first, button === 2 ? 0 : editor.inkFor(first));
}

/** The first cell decides between filling and erasing, so crossing the stroke again does not undo it. */
function drawing(needs: Needs, first: Point, state: number): Gesture {
  const { runner, simulation, editor, camera, messages } = needs;
  const isTooFar = (): boolean => simulation.world.grid.endless && camera.scale < SMALLEST_TO_DRAW;
  if (isTooFar()) {
    messages.inform('Zoom in to draw.', isTooFar);
    return {};
  }
  editor.deselect();
  // Otherwise the start of a slow stroke would evolve before its end was drawn.
  runner.clockwork.held = true;
  const stroke = {};
  let last = first;
  let going = editor.paint(first, first, state, stroke);
  return {
    move(pixel) {
      const cell = camera.cellAt(pixel);
      going &&= !isTooFar();
      if (going && (cell.x !== last.x || cell.y !== last.y)) going = editor.paint(last, cell, state, stroke);
      last = cell;
    },
    close: () => (runner.clockwork.held = false),
  };
}
