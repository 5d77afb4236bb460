// Where things are, and what lies past the board's edges, as far as the public API tells.
import { entityAt, type World } from '../api.ts';
import { refuse } from './checks.ts';

export type Places = Readonly<Record<'x' | 'y', Float64Array | Int32Array>>;

/** The columns that say where the members of a kind are now: its own if it is smooth, and otherwise `Position`. */
export function placesOf(call: string, world: World, kind: object): Places {
  if (typeof kind !== 'object' || kind === null || Array.isArray(kind))
    refuse(`kind for ${call}`, kind, 'what game.addActor returned');
  const { Position } = world.components;
  const { x, y } = kind as Partial<Places>;
  // A component such as a velocity has an x and a y too. Cells can have that, so its columns are as long as Position's.
  const isSmooth = x instanceof Float64Array && y instanceof Float64Array && x.length < Position.x.length;
  return isSmooth ? (kind as Places) : Position;
}

/** Whether (x, y) stands for the cell at (toX, toY). */
export function leadsTo(world: World, x: number, y: number, toX = x, toY = y): boolean {
  const { Position } = world.components;
  const cell = entityAt(world, x, y);
  return cell !== undefined && Position.x[cell] === toX && Position.y[cell] === toY;
}
