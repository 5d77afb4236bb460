import type { Stick } from '../../interfaces/controls.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { isLocal } from '../../session/commands.ts';
import type { Page } from '../page.ts';
import { byTouch } from '../surface.ts';
import { steadied } from './analog.ts';
import { distance, TAP_SLOP } from './gestures.ts';
import { pixelAt } from './pointer.ts';

export type ThumbNeeds = Pick<Page, 'runner' | 'surface' | 'camera' | 'cursor'>;

/** How many pixels a thumb moves to push a stick all the way. */
export const REACH = 48;
const TAP_MS = 250;

interface Thumb {
  readonly stick: string;
  /** Where it came down, in the window. */
  readonly start: Point;
  /** Until this time, and until it moves, it may yet be a tap. */
  tapUntil: number;
  tilt: Point;
}

/** What the fingers do to a game. Each stick has a column of the board, and one stick alone has the left half. */
export class Thumbs {
  /** Whether the player's latest input was a touch. */
  inUse = byTouch();
  /** The thumbs that are on sticks, by their pointers' ids. */
  readonly down = new Map<number, Thumb>();
  readonly #needs: ThumbNeeds;

  constructor(needs: ThumbNeeds) {
    this.#needs = needs;
  }

  /** Those of this device, from left to right. Any that the seats share are between the first seat's and the second's. */
  get sticks(): Stick[] {
    const { runner } = this.#needs;
    const sticks = runner.simulation.registry.sticks.filter((stick) => isLocal(runner, stick));
    return ['left', 'right', undefined]
      .flatMap((side) => sticks.filter(({ pad }) => pad === side))
      .sort((a, b) => (runner.pilot ? 0 : (a.seat ?? 0.5) - (b.seat ?? 0.5)));
  }

  get columns(): number {
    return Math.max(2, this.sticks.length);
  }

  /** Returns a function that stops it. */
  listen(): () => void {
    const { root, board } = this.#needs.surface;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: false };
    root.addEventListener('pointerdown', (event) => (this.inUse = event.pointerType === 'touch'), options);
    root.addEventListener('touchstart', pressAtOnce, options);
    board.addEventListener('pointerdown', (event) => this.#begin(event), options);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      board.addEventListener(type, (event) => this.#follow(event), options);
    return () => listening.abort('The controls have gone.');
  }

  #begin(event: PointerEvent): void {
    const { runner, surface, camera } = this.#needs;
    const across = pixelAt(surface, camera, event).x / camera.width;
    const stick = this.sticks[Math.floor(across * this.columns)]?.name;
    const isFree = stick !== undefined && ![...this.down.values()].some((thumb) => thumb.stick === stick);
    if (event.pointerType !== 'touch' || !isFree || runner.simulation.play.result !== null) return;
    const start = { x: event.clientX, y: event.clientY };
    this.down.set(event.pointerId, {
      stick,
      start,
      tapUntil: event.timeStamp + TAP_MS,
      tilt: { x: 0, y: 0 },
    });
    surface.focusBoard();
  }

  #follow(event: PointerEvent): void {
    const { runner, surface, camera, cursor } = this.#needs;
    const thumb = this.down.get(event.pointerId);
    if (!thumb) return;
    // The board must not take it for the pointer, or for half of a pinch.
    event.stopPropagation();
    const { stick, start } = thumb;
    if (event.type === 'pointerup' || event.type === 'pointercancel') {
      this.down.delete(event.pointerId);
      // Without this, no cell in a stick's column could be clicked.
      const cell = camera.cellAt(pixelAt(surface, camera, event));
      const isTap = event.type === 'pointerup' && event.timeStamp < thumb.tapUntil;
      if (isTap && runner.simulation.can.click && cursor.isOnBoard(cell)) runner.click(cell.x, cell.y);
      return;
    }
    const at = { x: event.clientX, y: event.clientY };
    if (distance(start, at) > TAP_SLOP) thumb.tapUntil = 0;
    thumb.tilt = steadied((at.x - start.x) / REACH, (at.y - start.y) / REACH);
    runner.holds.push(event.pointerId, { name: stick, ...thumb.tilt });
  }
}

/** A browser makes no click of a tap while another finger is down, and a button for play should not wait for one. */
function pressAtOnce(event: TouchEvent): void {
  const button = (event.target as Element).closest('button:not(.lf-held)');
  if (!button || !(event.touches.length > 1 || button.closest('.lf-touch'))) return;
  event.preventDefault();
  button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
}
