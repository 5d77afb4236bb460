import { query } from 'bitecs';
import { findCell } from '../ecs/cells.ts';
import { packOccupied } from '../ecs/storage/packing.ts';
import type { World } from '../ecs/world.ts';
import type { Bounds } from '../life/cells/cell-set.ts';

/** What a board is to be seen by: all of a bounded one, or on an unbounded one the life that it has now. */
export function areaOf(world: World): Bounds {
  const whole = { x: 0, y: 0, width: world.width, height: world.height };
  return world.edges === 'none' ? (packOccupied(world).bounds ?? whole) : whole;
}

/**
 * The middle of `area` as lines of text. A cell is two characters wide where the area fits that way,
 * and otherwise half a character high.
 */
export function boardText(world: World, area: Bounds, columns: number, rows: number): string[] {
  const { Occupied, Position, Actor } = world.components;
  const roomy = area.width * 2 <= columns && area.height <= rows;
  const room = roomy ? { width: columns >> 1, height: rows } : { width: columns, height: rows * 2 };
  const width = world.edges === 'none' ? room.width : Math.min(area.width, room.width);
  const height = world.edges === 'none' ? room.height : Math.min(area.height, room.height);
  const left = area.x + Math.floor((area.width - width) / 2);
  const top = area.y + Math.floor((area.height - height) / 2);

  const actors = new Set(
    Array.from(query(world, [Actor]), (actor) => `${Position.x[actor]},${Position.y[actor]}`),
  );
  const at = (x: number, y: number): number => Occupied[findCell(world, x, y) ?? 0];
  const wide = (x: number, y: number): string => (actors.has(`${x},${y}`) ? '@ ' : at(x, y) ? '██' : '· ');
  const narrow = (x: number, y: number): string => ' ▀▄█'[at(x, y) + 2 * at(x, y + 1)];

  const lines: string[] = [];
  for (let y = top; y < top + height; y += roomy ? 1 : 2) {
    lines.push(Array.from({ length: width }, (_, i) => (roomy ? wide : narrow)(left + i, y)).join(''));
  }
  return lines;
}
