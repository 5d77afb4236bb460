import type { Runner } from '../../engine/time/runner.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { BoardCamera } from '../../view/camera.ts';
import type { Surface } from '../surface.ts';

interface Needs {
  readonly runner: Runner;
  readonly camera: BoardCamera;
  readonly pixelOf: (event: MouseEvent) => Point;
}

/** Keeps `game.pointer` on the mouse or the latest finger. Call the result whenever the camera may have moved. */
export function listenForGame({ board, signal }: Surface, { runner, camera, pixelOf }: Needs): () => void {
  let pixel: Point | undefined;
  let pressedBy: number | undefined;

  function tell(): void {
    if (!pixel) return;
    const { x, y } = camera.toBoard(pixel);
    runner.point(x - 0.5, y - 0.5, pressedBy !== undefined);
  }

  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown' && event.button === 0) pressedBy = event.pointerId;
    if (pressedBy !== undefined && pressedBy !== event.pointerId) return;
    if (event.type !== 'pointercancel') pixel = pixelOf(event);
    if (event.type === 'pointerup' || event.type === 'pointercancel') pressedBy = undefined;
    tell();
  }

  if (runner.simulation.isGame) {
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      board.addEventListener(type, onPointer, { signal });
  }
  return tell;
}
