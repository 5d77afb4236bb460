import type { Point } from '../../life/cells/cell-set.ts';
import type { Page } from '../page.ts';
import type { Surface } from '../surface.ts';

type Needs = Pick<Page, 'runner' | 'camera'> & { readonly pixelOf: (event: MouseEvent) => Point };

/** Keeps `game.pointer` on the mouse or the latest finger. Call the result whenever the camera may have moved. */
export function listenForGame({ board, signal }: Surface, { runner, camera, pixelOf }: Needs): () => void {
  let pixel: Point | undefined;
  /** Where each pointer that is pressed is, the latest last. */
  const pressed = new Map<number, Point>();

  function tell(): void {
    if (!pixel) return;
    const { x, y } = camera.toBoard(pixel);
    runner.point(x - 0.5, y - 0.5, pressed.size > 0);
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerId, buttons } = event;
    const own = type === 'pointercancel' ? pixel : pixelOf(event);
    if (own && buttons & 1 && (type === 'pointerdown' || pressed.has(pointerId))) pressed.set(pointerId, own);
    else pressed.delete(pointerId);
    pixel = [...pressed.values()].at(-1) ?? own;
    tell();
  }

  if (runner.simulation.isGame) {
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      board.addEventListener(type, onPointer, { signal });
    window.addEventListener('blur', () => (pressed.clear(), tell()), { signal });
  }
  return tell;
}
