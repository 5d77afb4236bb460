// How each state of a cell looks, and what it is called.
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Looks } from '../../interfaces/looks.ts';
import { CREATURES } from './art.ts';

/** A creature that has just begun to die, and one that is nearly gone. */
const [YOUNGEST, OLDEST] = [0xe2603a, 0xc9cfe0];
/** For a plugin's states that have no look of their own. */
const PALETTE = [0x2fc6a8, 0xffab40, 0x7fa8f5, 0xf2708c, 0xc79bea, 0xd9d24a, 0x8a6a4f, 0x8696a7];

/** The look of a state, or nothing for the usual creature. */
export function lookOfState({ world, registry }: Simulation, state: number): Looks | undefined {
  if (world.ownRule)
    return (
      registry.states[state]?.look ??
      (state > 1 ? { tint: PALETTE[(state - 1) % PALETTE.length] } : undefined)
    );
  if (state === 1) return undefined;
  const age = (state - 1.5) / (world.rule.states - 2);
  return { sprite: CREATURES.old, tint: mix(YOUNGEST, OLDEST, age), scale: 0.95 - 0.4 * age };
}

export function nameOfState({ world, registry }: Simulation, state: number): string {
  const { states } = world.rule;
  if (world.ownRule) return registry.states[state]?.name ?? (state === 0 ? 'empty' : `state ${state}`);
  return (
    ['empty', 'creature'][state] ?? (states === 3 ? 'dying creature' : `dying, ${state - 1} of ${states - 2}`)
  );
}

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
