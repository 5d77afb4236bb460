// What there is to say about the cell under the pointer or the cell cursor.
import { findCell } from '../../ecs/cells.ts';
import { explainCell } from '../../ecs/explain.ts';
import type { LookOf } from '../../engine/plugins/registry.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { explainFate } from '../../life/rules/fate.ts';
import type { Editor } from './editor.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly editor: Editor;
}

/** Why a cell will live or die, if the lens is on. */
export function reasonFor({ simulation: { world }, editor }: Needs, { x, y }: Point): string | undefined {
  if (!editor.lens) return undefined;
  const cell = findCell(world, x, y);
  return cell === undefined ? explainFate(world.rule, false, 0) : explainCell(world, cell);
}

/** A cell in words, for a screen reader. */
export function describeCell({ simulation, editor }: Needs, point: Point): string {
  const { world, registry } = simulation;
  const cell = findCell(world, point.x, point.y);
  const occupied = editor.isOccupied(point);
  const { creatureLooks, layers } = registry;
  const labelsOf = (looks: readonly LookOf[]): string[] =>
    cell === undefined ? [] : looks.flatMap((lookOf) => lookOf(cell)?.label ?? []);
  const content = occupied ? (labelsOf(creatureLooks).at(-1) ?? 'creature') : 'empty';
  const reason = reasonFor({ simulation, editor }, point);
  return `${point.x}, ${point.y}: ${[content, ...labelsOf([...layers.under, ...layers.over])].join(', ')}.${reason ? ` ${reason}.` : ''}`;
}
