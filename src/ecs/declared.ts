// A declared component is a name, a membership and some columns. Snapshots hold all of those.
import type { Column } from './components.ts';
import { createPlaces, type Places } from './smooth.ts';
import type { World } from './world.ts';

export interface Declared {
  readonly name: string;
  /** What a plugin holds, and gives to bitecs. */
  readonly component: object;
  /** Which cells can have it: none for a kind of actor, and all for a cell component. Any actor can. */
  readonly cells: 'none' | 'some' | 'all';
  /** 1 for each entity that has it, so that a membership is copied and compared like any other column. */
  readonly has: Uint8Array;
  readonly fields: ReadonlyMap<string, Column>;
  /** For a smooth kind, its fields `x` and `y`. */
  readonly places?: Places;
}

/** Makes a component part of a world's state. `onCells` names those of its columns in which cells have values. */
export function declare(world: World, declared: Declared, onCells: ReadonlyMap<string, Column>): void {
  const { component, cells, fields, places } = declared;
  world.declared.set(component, declared);
  world.actorColumns.push(...fields.values());
  for (const [name, column] of onCells) world.cellColumns.set(name, column);
  if (places) world.smoothKinds.set(places, createPlaces());
  if (cells === 'all') world.entities.addToCells(component);
}
