import { DIRECTIONS, SIDES, WAYS, type Side, type Way } from '../../interfaces/input.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { steadied } from '../input/analog.ts';

/** In the standard layout's order. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'];
const D_PAD: Record<Way, number> = { up: 12, down: 13, left: 14, right: 15 };
/** A stick counts as pushed some way from the first tilt, until it falls back to the second. */
const [PUSHED, STILL_PUSHED] = [0.4, 0.25];

/** A button, or a stick that is pushed one way. */
export interface PadPress {
  /** Such as "A", or "left up". */
  readonly name: string;
  /** The seat that its pad plays. The first by default. */
  readonly seat?: number;
  readonly side?: Side;
  readonly way?: Way;
  /** Whether the stick leans further another way, so that this is no step of its own. */
  readonly isLesser?: boolean;
}

/** What some pads hold, as if they were one. */
export function readPads(
  pads: readonly Gamepad[],
  wasDown: (name: string) => boolean,
): { tilts: Record<Side, Point>; presses: PadPress[] } {
  const isDown = (index: number): number => Number(pads.some(({ buttons }) => buttons[index]?.pressed));
  const tiltAt = (axis: number): Point[] =>
    // Outside the standard layout, the later axes may be triggers, which rest at -1.
    pads.flatMap(({ axes, mapping }) =>
      axis > 0 && mapping === '' ? [] : steadied(axes[axis], axes[axis + 1]),
    );
  const cross = { x: isDown(D_PAD.right) - isDown(D_PAD.left), y: isDown(D_PAD.down) - isDown(D_PAD.up) };
  const firstPushed = (all: Point[]): Point => all.find(({ x, y }) => x || y) ?? { x: 0, y: 0 };
  const tilts = { left: firstPushed([cross, ...tiltAt(0)]), right: firstPushed(tiltAt(2)) };

  const presses: PadPress[] = BUTTONS.filter((_, i) => isDown(i)).map((name) => ({ name }));
  for (const side of SIDES)
    for (const way of WAYS) {
      const [name, { x, y }] = [`${side} ${way}`, tilts[side]];
      const along = x * DIRECTIONS[way].x + y * DIRECTIONS[way].y;
      const isLesser = along < Math.max(Math.abs(x), Math.abs(y));
      if (along >= (wasDown(name) ? STILL_PUSHED : PUSHED)) presses.push({ name, side, way, isLesser });
    }
  return { tilts, presses };
}
