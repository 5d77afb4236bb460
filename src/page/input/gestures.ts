// What a press on the board means, from the moment it goes down until it is let go.
import type { Point } from '../../life/cells/cell-set.ts';
import type { BoardCamera } from '../../view/camera.ts';
import type { Gesture } from '../cursor.ts';
import type { Page } from '../page.ts';

export type GestureNeeds = Pick<Page, 'runner' | 'cursor' | 'camera'>;

/** A press that moves no more than this many pixels is a tap. */
export const TAP_SLOP = 10;

/** Zoomed far out on an unbounded board, one move of the pointer could cross millions of cells. */
const LONGEST_LINE = 4096;

export function startGesture(needs: GestureNeeds, start: Point, event: PointerEvent): Gesture {
  const { cursor, camera, runner } = needs;
  const { can } = runner.simulation;
  const first = camera.cellAt(start);
  if (event.button === 1 || event.altKey) return panning(camera, start);
  const own = cursor.tools?.gesture(start, event);
  if (own || event.button !== 0) return own ?? {};
  const stroke = can.paint ? new Set<string>() : undefined;
  return { ...(stroke && painting(needs, first, stroke)), ...(can.click && clicking(needs, first, stroke)) };
}

export function panning(camera: BoardCamera, start: Point, onTap?: () => void): Gesture {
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

/** A stroke that comes back to its first cell is no click. */
function clicking({ camera, cursor, runner }: GestureNeeds, cell: Point, stroke?: Set<string>): Gesture {
  return {
    end(pixel) {
      const { x, y } = camera.cellAt(pixel);
      const stayed = x === cell.x && y === cell.y && (stroke?.size ?? 0) <= 1;
      if (stayed && cursor.isOnBoard(cell)) runner.click(x, y, stroke);
    },
  };
}

/** Gives the plugins each cell that the stroke crosses, once. */
function painting({ camera, cursor, runner }: GestureNeeds, first: Point, painted: Set<string>): Gesture {
  const { board } = runner.simulation.provenance;
  let last = first;
  const paintTo = (cell: Point): void => {
    const line = distance(last, cell) < LONGEST_LINE ? lineBetween(last, cell) : [cell];
    last = cell;
    for (const { x, y } of line) {
      if (runner.simulation.provenance.board !== board) return;
      if (cursor.isOnBoard({ x, y }) && !painted.has(`${x},${y}`)) runner.paint(x, y, painted);
      painted.add(`${x},${y}`);
    }
  };
  paintTo(first);
  return { move: (pixel) => paintTo(camera.cellAt(pixel)) };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** An unbroken line of cells, with both ends. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: Math.round(from.x + ((to.x - from.x) * i) / steps),
    y: Math.round(from.y + ((to.y - from.y) * i) / steps),
  }));
}
