import type { Simulation } from '../../engine/state/simulation.ts';
import type { Look } from '../../engine/plugins/plugin.ts';
import { fateOf, type Fate } from '../../life/rules/fate.ts';
import { CREATURES } from './art.ts';

const PLAIN: Look = { sprite: CREATURES.content };
const FACES: Partial<Record<Fate, Look>> = {
  lonely: { sprite: CREATURES.lonely },
  crowded: { sprite: CREATURES.crowded },
  unlucky: { sprite: CREATURES.unlucky },
};

/** A cell's fate in the coming generation. There is no telling once a plugin has systems. */
export function shownFate({ world, can }: Simulation, cell: number): Fate | undefined {
  if (!can.foresee) return undefined;
  return fateOf(world.rule, world.components.Occupied[cell] === 1, world.components.Neighbors[cell]);
}

/** How the plugins want the creature on a cell to look. A later plugin's wishes go over an earlier one's. */
export function styledLook({ registry }: Simulation, cell: number): Look | undefined {
  let look: Look | undefined;
  for (const lookOf of registry.creatureLooks) {
    const own = lookOf(cell);
    if (own) look = look ? { ...look, ...own } : own;
  }
  return look;
}

export function creatureLook(simulation: Simulation, cell: number): Look {
  return styledLook(simulation, cell) ?? FACES[shownFate(simulation, cell) ?? 'content'] ?? PLAIN;
}
