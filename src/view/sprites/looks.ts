import { statesIn } from '../../ecs/states.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import { listOf, type Look, type Looks } from '../../interfaces/looks.ts';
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

/** Whether a look is text or a bar, which says something about a thing, and is not its picture. */
export function isWriting({ text, bar }: Look): boolean {
  return typeof bar === 'number' || typeof text === 'string' || typeof text === 'number';
}

/** The looks that its state and the plugins give the creature on a cell. */
export function styledLook(simulation: Simulation, cell: number): Looks | undefined {
  let looks = lookOfState(simulation, statesIn(simulation.world)[cell]);
  for (const lookOf of simulation.registry.creatureLooks) {
    const own = lookOf(cell);
    if (own) looks = looks ? restyled(listOf(looks), listOf(own)) : own;
  }
  return looks;
}

/** The first look of a list is the creature itself, where a later plugin overrides an earlier one. The others add up. */
function restyled([earlier, ...others]: readonly Look[], [later = {}, ...more]: readonly Look[]): Looks {
  const unshaped = later.sprite || later.shape ? { shape: undefined, text: undefined, bar: undefined } : {};
  const body = { ...earlier, ...unshaped, ...later };
  return others.length + more.length > 0 ? [body, ...others, ...more] : body;
}

export function creatureLook(simulation: Simulation, cell: number): Looks {
  return styledLook(simulation, cell) ?? FACES[shownFate(simulation, cell) ?? 'content'] ?? PLAIN;
}
