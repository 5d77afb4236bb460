import type { Steering } from '../../interfaces/input.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { Page } from '../page.ts';
import { pixelAt } from './pointer.ts';

type Needs = Pick<Page, 'runner' | 'surface' | 'camera'>;

const [LEFT_BUTTON, RIGHT_BUTTON] = [1, 2];

/** Keeps `game.pointer` on the mouse or the latest finger. Call the result whenever the camera may have moved. */
export function followPointer({ runner, surface, camera }: Needs): () => void {
  const { board, signal } = surface;
  let pixel: Point | undefined;
  /** Each pointer that is pressed, the latest last. */
  const pressed = new Map<number, { at: Point; buttons: number }>();
  const told: string[] = [];

  function tell(): void {
    if (!pixel) return;
    const { x, y } = camera.toBoard(pixel);
    const has = (button: number): boolean => [...pressed.values()].some(({ buttons }) => buttons & button);
    const inputs: Steering[] = [
      { kind: 'pointer', x: x - 0.5, y: y - 0.5 },
      { kind: 'button', name: 'primary', down: has(LEFT_BUTTON) },
      { kind: 'button', name: 'secondary', down: has(RIGHT_BUTTON) || pressed.size > 1 },
    ];
    for (const [i, input] of inputs.entries()) {
      const text = JSON.stringify(input);
      if (text !== told[i]) runner.give(input);
      told[i] = text;
    }
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerId, buttons } = event;
    const at = type === 'pointercancel' ? pixel : pixelAt(surface, camera, event);
    if (at && buttons && (type === 'pointerdown' || pressed.has(pointerId)))
      pressed.set(pointerId, { at, buttons });
    else pressed.delete(pointerId);
    pixel = [...pressed.values()].at(-1)?.at ?? at;
    tell();
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    board.addEventListener(type, onPointer, { signal });
  window.addEventListener('blur', () => (pressed.clear(), tell()), { signal });
  return tell;
}
