// What a press on the board means, from the moment it goes down until it is let go.
import type { Runner } from '../../engine/time/runner.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { BoardCamera } from '../../view/camera.ts';
import { lineBetween, type Editor } from '../editing/editor.ts';
import type { Messages } from '../messages.ts';

export interface GestureNeeds {
  readonly runner: Runner;
  readonly editor: Editor;
  readonly camera: BoardCamera;
  readonly messages: Messages;
}

export interface Gesture {
  move?(pixel: Point): void;
  /** It was let go here. */
  end?(pixel: Point): void;
}

/** A press that moves no more than this many pixels is a tap. */
export const TAP_SLOP = 10;

/** Below this many pixels a cell, one stroke could fill an unbounded board to its limit. */
const SMALLEST_TO_DRAW = 0.25;
/** Zoomed far out on an unbounded board, one move of the pointer could cross millions of cells. */
const LONGEST_LINE = 4096;

export function startGesture(needs: GestureNeeds, start: Point, event: PointerEvent): Gesture {
  const { editor, camera, runner } = needs;
  const { can } = runner.simulation;
  const first = camera.cellAt(start);
  if (event.button === 1 || event.altKey) return panning(camera, start);
  if (editor.tool === 'pan') return panning(camera, start, () => event.button === 0 && editor.applyStamp());
  if (editor.stamp)
    return { end: () => (event.button === 2 ? (editor.stamp = undefined) : editor.applyStamp()) };
  if (can.edit && event.button === 0 && (event.shiftKey || editor.tool === 'select')) {
    editor.select(first, first);
    return { move: (pixel) => editor.select(first, camera.cellAt(pixel)) };
  }
  if (event.button === 0 && (can.click || can.paint))
    return { ...(can.paint && painting(needs, first)), ...(can.click && clicking(needs, first)) };
  return can.edit ? drawing(needs, first, event.button === 2 ? 0 : editor.inkFor(first)) : {};
}

function panning(camera: BoardCamera, start: Point, onTap?: () => void): Gesture {
  let last = start;
  let dragged = false;
  return {
    move(pixel) {
      camera.pan(pixel.x - last.x, pixel.y - last.y);
      last = pixel;
      dragged ||= distance(start, pixel) > TAP_SLOP;
    },
    end: () => dragged || onTap?.(),
  };
}

function clicking({ camera, editor, runner }: GestureNeeds, cell: Point): Gesture {
  return {
    end(pixel) {
      const { x, y } = camera.cellAt(pixel);
      if (x === cell.x && y === cell.y && editor.isOnBoard(cell)) runner.click(x, y);
    },
  };
}

/** Gives the plugins each cell that the stroke crosses, once. */
function painting({ camera, editor, runner }: GestureNeeds, first: Point): Gesture {
  const painted = new Set<string>();
  const { board } = runner.simulation.provenance;
  let last = first;
  const paintTo = (cell: Point): void => {
    const line = distance(last, cell) < LONGEST_LINE ? lineBetween(last, cell) : [cell];
    last = cell;
    for (const { x, y } of line) {
      if (runner.simulation.provenance.board !== board) return;
      if (editor.isOnBoard({ x, y }) && !painted.has(`${x},${y}`)) runner.paint(x, y, painted);
      painted.add(`${x},${y}`);
    }
  };
  paintTo(first);
  return { move: (pixel) => paintTo(camera.cellAt(pixel)) };
}

/** The first cell decides between filling and erasing, so crossing the stroke again does not undo it. */
function drawing({ editor, camera, messages, runner }: GestureNeeds, first: Point, state: number): Gesture {
  const isTooFar = (): boolean => runner.simulation.world.grid.endless && camera.scale < SMALLEST_TO_DRAW;
  if (isTooFar()) {
    messages.inform('Zoom in to draw.', isTooFar);
    return {};
  }
  editor.deselect();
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
  };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
