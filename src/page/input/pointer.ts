import type { Point } from '../../life/cells/cell-set.ts';
import type { BoardCamera } from '../../view/camera.ts';
import type { Gesture } from '../cursor.ts';
import type { Surface } from '../surface.ts';
import { distance, startGesture, TAP_SLOP, type GestureNeeds } from './gestures.ts';

/** Turns the mouse, pen and fingers on the board into gestures. Call the result in each frame. */
export function listenToPointer(surface: Surface, needs: GestureNeeds): () => void {
  const { board, signal } = surface;
  const { camera, cursor } = needs;
  const pressed = new Map<number, Point>();
  let gesture: Gesture | undefined;
  /** A press that has not moved yet. It may be the first of two fingers, or only point for the lens. */
  let waiting: { start: Point; event: PointerEvent } | undefined;

  /** Where the mouse is over the board, and the cell that was under it. */
  let mouse: { pixel: Point; cell: Point } | undefined;

  const pixelOf = (event: MouseEvent): Point => pixelAt(surface, camera, event);
  const onlyPoints = (): boolean => cursor.tools?.onlyPoint ?? false;

  function pointAt(pixel: Point, isMouse: boolean): void {
    const cell = camera.cellAt(pixel);
    mouse = isMouse ? { pixel, cell } : undefined;
    cursor.point(cell);
  }

  /** The board can move under a still mouse, which is then over another cell. */
  function pointAgain(): void {
    cursor.keepInView();
    if (mouse && distance(camera.cellAt(mouse.pixel), mouse.cell) > 0 && !cursor.cell)
      pointAt(mouse.pixel, true);
  }

  function onLeave(event: PointerEvent): void {
    // A finger leaves whenever it lifts, and the lens should go on explaining the cell that it touched.
    if (event.pointerType === 'touch') return;
    mouse = undefined;
    cursor.point(undefined);
  }

  function stopWaiting(): void {
    if (waiting) gesture = startGesture(needs, waiting.start, waiting.event);
    waiting = undefined;
  }

  function onDown(event: PointerEvent): void {
    if (event.button > 2) return;
    const pixel = pixelOf(event);
    // The canvas takes the capture. If the element around it did, Phaser would hear no more of this pointer.
    (event.target as Element).setPointerCapture(event.pointerId);
    surface.focusBoard();
    // While any of the page's text is selected, Ctrl+C copies that and not the board.
    getSelection()?.removeAllRanges();
    pressed.set(event.pointerId, pixel);
    cursor.cell = undefined;
    pointAt(pixel, event.pointerType !== 'touch');
    gesture?.close?.();
    gesture = undefined;
    waiting = pressed.size === 1 ? { start: pixel, event } : undefined;
    if (event.pointerType !== 'touch' && (event.button !== 0 || event.shiftKey || !onlyPoints()))
      stopWaiting();
  }

  function onMove(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const previous = pressed.get(event.pointerId);
    if (previous) pressed.set(event.pointerId, pixel);
    const other = previous && [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (previous && other) return pinch(previous, pixel, other);
    if (waiting && distance(waiting.start, pixel) > TAP_SLOP) stopWaiting();
    // The browser sends one event a frame, and keeps the bends of a fast stroke in it.
    for (const step of event.getCoalescedEvents?.() ?? []) gesture?.move?.(pixelOf(step));
    gesture?.move?.(pixel);
    pointAt(pixel, event.pointerType !== 'touch');
  }

  function pinch(from: Point, to: Point, other: Point): void {
    camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
  }

  function onUp(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    if (event.type === 'pointerup') {
      if (!onlyPoints()) stopWaiting();
      gesture?.end?.(pixelOf(event));
    }
    gesture?.close?.();
    gesture = waiting = undefined;
  }

  board.addEventListener('pointerdown', onDown, { signal });
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerup', onUp, { signal });
  board.addEventListener('pointercancel', onUp, { signal });
  board.addEventListener('pointerleave', onLeave, { signal });
  // These would open a menu, start the middle button's scrolling, or on Linux paste.
  for (const type of ['contextmenu', 'mousedown', 'mouseup']) {
    board.addEventListener(type, (event) => event.preventDefault(), { signal });
  }
  return pointAgain;
}

/** Where an event happened, in the camera's pixels. */
export function pixelAt({ board }: Surface, camera: BoardCamera, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = board.getBoundingClientRect();
  return { x: ((clientX - left) * camera.width) / width, y: ((clientY - top) * camera.height) / height };
}
