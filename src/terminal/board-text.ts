import { query } from 'bitecs';
import { findCell } from '../ecs/cells.ts';
import { statesIn } from '../ecs/states.ts';
import { packCells } from '../ecs/storage/packing.ts';
import type { World } from '../ecs/world.ts';
import type { Bounds } from '../life/cells/cell-set.ts';
import { areaToShow } from '../view/area.ts';

/** What a board is to be seen by: all of a bounded one, or on an unbounded one the life that it has now. */
export function areaOf(world: World): Bounds {
  return areaToShow(world, packCells(world).bounds);
}

/**
 * The middle of `area` as lines of text. A cell is two characters wide where the area fits that way,
 * and otherwise half a character high.
 */
export function boardText(world: World, area: Bounds, columns: number, rows: number): string[] {
  const { Position, Actor } = world.components;
  const roomy = area.width * 2 <= columns && area.height <= rows;
  const room = roomy ? { width: columns >> 1, height: rows } : { width: columns, height: rows * 2 };
  const width = world.grid.width === Infinity ? room.width : Math.min(area.width, room.width);
  const height = world.grid.height === Infinity ? room.height : Math.min(area.height, room.height);
  const left = area.x + Math.floor((area.width - width) / 2);
  const top = area.y + Math.floor((area.height - height) / 2);

  const actors = new Set(
    Array.from(query(world, [Actor]), (actor) => `${Position.x[actor]},${Position.y[actor]}`),
  );
  const at = (x: number, y: number): number => statesIn(world)[findCell(world, x, y) ?? 0];
  const hasActor = (x: number, y: number): boolean => actors.has(`${x},${y}`);
  const wide = (x: number, y: number): string =>
    hasActor(x, y) ? '@ ' : markFor(at(x, y), world.rule.states);
  const narrow = (x: number, y: number): string =>
    hasActor(x, y) || hasActor(x, y + 1) ? '@' : ' ▀▄█'[Math.sign(at(x, y)) + 2 * Math.sign(at(x, y + 1))];

  const lines: string[] = [];
  for (let y = top; y < top + height; y += roomy ? 1 : 2) {
    lines.push(Array.from({ length: width }, (_, i) => (roomy ? wide : narrow)(left + i, y)).join(''));
  }
  return lines;
}

/** Higher states are paler. */
function markFor(state: number, states: number): string {
  return ['· ', '██'][state] ?? ['▓▓', '▒▒', '░░'][Math.floor((3 * (state - 1.5)) / (states - 2))];
}
