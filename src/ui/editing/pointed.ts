// What there is to say about the cell under the pointer or the cell cursor.
import { findCell } from '../../ecs/cells.ts';
import { countNeighbors } from '../../ecs/systems/count-neighbors.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import { explainFate } from '../../life/rules/fate.ts';
import type { Playfield } from '../playfield.ts';

/** Why a cell will live or die, if the lens is on. */
export function reasonFor({ environment: { world }, lens }: Playfield, { x, y }: Point): string | undefined {
  if (!lens) return undefined;
  countNeighbors(world);
  const { Occupied, Neighbors } = world.components;
  const cell = findCell(world, x, y);
  return cell === undefined
    ? explainFate(world.rule, false, 0)
    : explainFate(world.rule, Occupied[cell] === 1, Neighbors[cell]);
}

/** A cell in words, for a screen reader. */
export function describeCell(playfield: Playfield, point: Point): string {
  const { world, declarations } = playfield.environment;
  const cell = findCell(world, point.x, point.y);
  const occupied = playfield.editor.isOccupied(point);
  const { creatureLooks, layers } = declarations;
  const labelsOf = (looks: typeof creatureLooks): string[] =>
    cell === undefined ? [] : looks.flatMap((lookOf) => lookOf(cell)?.label ?? []);
  const content = occupied ? (labelsOf(creatureLooks).at(-1) ?? 'creature') : 'empty';
  const reason = reasonFor(playfield, point);
  return `${point.x}, ${point.y}: ${[content, ...labelsOf([...layers.under, ...layers.over])].join(', ')}.${reason ? ` ${reason}.` : ''}`;
}
