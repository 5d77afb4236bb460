import type { JSX } from 'preact';
import { findCell } from '../../ecs/cells.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import { explainFate } from '../../life/rules/fate-in-words.ts';
import { stepOf } from '../../life/rules/step.ts';
import type { Cursor } from '../../page/cursor.ts';
import { useLive } from '../../page/panels/live.ts';
import { peepholeOn } from '../layers/peephole.ts';
import type { AshWatch } from './ash-watch.ts';
import { explainCell } from '../../view/explain-cell.ts';

/** Why: it shows counts and eggs on the board, and explains the cell that is pointed at. */
export class Lens {
  readonly #simulation: Simulation;
  isOn = false;
  /** The objects that were chosen in the census. They are marked until the board changes. */
  found: readonly Bounds[] | undefined;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** Why a cell will live or die, if the lens is on. */
  explain({ x, y }: Point): string | undefined {
    if (!this.isOn) return undefined;
    const { small, origin } = peepholeOn(this.#simulation, { x, y, width: 1, height: 1 });
    const { world } = small;
    const cell = findCell(world, x - origin.x, y - origin.y);
    return cell === undefined
      ? explainFate(stepOf(world.rule, world.generation), { occupied: false, neighbors: 0, livesOn: false })
      : explainCell(world, cell);
  }
}

/** The lens's words for the pointed cell, with the name of the object that it is in. */
export function Reason({
  lens,
  cursor,
  ash,
}: {
  lens: Lens;
  cursor: Cursor;
  ash: AshWatch;
}): JSX.Element | null {
  const reason = useLive(() => cursor.pointed && lens.explain(cursor.pointed));
  const thing = useLive(
    () => cursor.pointed && cursor.stateAt(cursor.pointed) > 0 && ash.nameAt(cursor.pointed),
  );
  return reason ? (
    <strong class="lf-reason" data-testid="reason">
      {reason}
      {thing && <span data-testid="thing">{` · ${thing}`}</span>}
    </strong>
  ) : null;
}
