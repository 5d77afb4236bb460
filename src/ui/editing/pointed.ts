// What there is to say about the cell under the pointer or the cell cursor.
import { findCell } from '../../ecs/cells.ts';
import type { LookOf } from '../../engine/plugins/registry.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { explainFate } from '../../life/rules/fate.ts';
import { stepOf } from '../../life/rules/step.ts';
import { explainCell } from '../../view/explain.ts';
import { peepholeOn } from '../../view/peephole.ts';
import { nameOfState } from '../../view/sprites/state-looks.ts';
import type { Editor } from './editor.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly editor: Editor;
}

/** Why a cell will live or die, if the lens is on. */
export function reasonFor({ simulation, editor }: Needs, { x, y }: Point): string | undefined {
  if (!editor.lens) return undefined;
  const { small, origin } = peepholeOn(simulation, { x, y, width: 1, height: 1 });
  const { world } = small;
  const cell = findCell(world, x - origin.x, y - origin.y);
  return cell === undefined
    ? explainFate(stepOf(world.rule, world.generation), { occupied: false, neighbors: 0, livesOn: false })
    : explainCell(world, cell);
}

/** A cell in words, for a screen reader. */
export function describeCell({ simulation, editor }: Needs, point: Point): string {
  const { world, registry } = simulation;
  const cell = findCell(world, point.x, point.y);
  const state = editor.stateAt(point);
  const { creatureLooks, layers } = registry;
  const labelsOf = (looks: readonly LookOf[]): string[] =>
    cell === undefined ? [] : looks.flatMap((lookOf) => lookOf(cell)?.label ?? []);
  const content = (state > 0 && labelsOf(creatureLooks).at(-1)) || nameOfState(simulation, state);
  const reason = reasonFor({ simulation, editor }, point);
  return `${point.x}, ${point.y}: ${[content, ...labelsOf([...layers.under, ...layers.over])].join(', ')}.${reason ? ` ${reason}.` : ''}`;
}
