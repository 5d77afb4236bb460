// What a press on the board means, from the moment it goes down until it is let go.
import type { Point } from '../../life/cells/cell-set.ts';
import type { Playfield } from '../playfield.ts';

export interface Gesture {
  move?(pixel: Point): void;
  /** It was let go here. */
  end?(pixel: Point): void;
}

/** Below this many pixels a cell, one stroke could fill an unbounded board to its limit. */
const SMALLEST_TO_DRAW = 0.25;

export function startGesture(playfield: Playfield, start: Point, event: PointerEvent): Gesture {
  const { editor, viewport, environment } = playfield;
  const { locked, clickHandlers } = environment.declarations;
  const first = viewport.cellAt(start);
  if (event.button === 1 || event.altKey || editor.tool === 'pan') return panning(playfield, start);
  if (editor.stamp) return { end: () => (event.button === 2 ? (editor.stamp = undefined) : editor.land()) };
  if (!locked && event.button === 0 && (event.shiftKey || editor.tool === 'select')) {
    editor.select(first, first);
    return { move: (pixel) => editor.select(first, viewport.cellAt(pixel)) };
  }
  if (clickHandlers.length > 0 && event.button === 0) return clicking(playfield, first);
  return locked ? {} : drawing(playfield, first, event.button !== 2 && !editor.isOccupied(first));
}

function panning({ viewport }: Playfield, start: Point): Gesture {
  let last = start;
  return {
    move(pixel) {
      viewport.pan(pixel.x - last.x, pixel.y - last.y);
      last = pixel;
    },
  };
}

function clicking(playfield: Playfield, cell: Point): Gesture {
  return {
    end(pixel) {
      const { x, y } = playfield.viewport.cellAt(pixel);
      if (x === cell.x && y === cell.y && playfield.editor.isOnBoard(cell)) playfield.driver.click(x, y);
    },
  };
}

/** The first cell decides between filling and erasing, so crossing the stroke again does not undo it. */
function drawing(
  { editor, viewport, messages, environment }: Playfield,
  first: Point,
  occupied: boolean,
): Gesture {
  if (environment.edges === 'none' && viewport.scale < SMALLEST_TO_DRAW) {
    messages.inform('Zoom in to draw.');
    return {};
  }
  editor.deselect();
  const stroke = {};
  let last = first;
  let going = editor.paint(first, first, occupied, stroke);
  return {
    move(pixel) {
      const cell = viewport.cellAt(pixel);
      going &&= viewport.scale >= SMALLEST_TO_DRAW || environment.edges !== 'none';
      if (going && (cell.x !== last.x || cell.y !== last.y))
        going = editor.paint(last, cell, occupied, stroke);
      last = cell;
    },
  };
}
