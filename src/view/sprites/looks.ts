import { statesIn } from '../../ecs/states.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Look } from '../../interfaces/plugin.ts';
import type { Fate } from '../../life/rules/fate.ts';
import { fateOfCell } from '../fates.ts';
import { CREATURES } from './art.ts';
import { lookOfState } from './state-looks.ts';

const PLAIN: Look = { sprite: CREATURES.content };
const FACES: Partial<Record<Fate, Look>> = {
  lonely: { sprite: CREATURES.lonely },
  crowded: { sprite: CREATURES.crowded },
  unlucky: { sprite: CREATURES.unlucky },
};

/** A cell's fate in the coming generation. It is undefined if a plugin's systems could change that. */
export function shownFate({ world, can }: Simulation, cell: number): Fate | undefined {
  return can.foresee ? fateOfCell(world, cell) : undefined;
}

/** The look that its state and the plugins give the creature on a cell. A later plugin overrides an earlier one. */
export function styledLook(simulation: Simulation, cell: number): Look | undefined {
  let look = lookOfState(simulation, statesIn(simulation.world)[cell]);
  for (const lookOf of simulation.registry.creatureLooks) {
    const own = lookOf(cell);
    if (own) look = look ? { ...look, ...own } : own;
  }
  return look;
}

export function creatureLook(simulation: Simulation, cell: number): Look {
  return styledLook(simulation, cell) ?? FACES[shownFate(simulation, cell) ?? 'content'] ?? PLAIN;
}
