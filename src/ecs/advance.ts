import { applyRule } from './systems/apply-rule.ts';
import { commit } from './systems/commit.ts';
import { countNeighbors } from './systems/count-neighbors.ts';
import { fitTiles } from './systems/fit-tiles.ts';
import type { World } from './world.ts';

/** A plain function of the world. */
export type System = (world: World) => void;

/** When a plugin's system runs: as a board is dealt, or at one of three points in each generation. */
export type Phase = 'reset' | 'before' | 'resolve' | 'after';

export type PluginSystems = Record<Phase, System[]>;

/** One generation. */
export function advance(world: World, systems: PluginSystems): void {
  fitTiles(world);
  runAll(systems.before, world);
  countNeighbors(world);
  applyRule(world);
  resolve(systems.resolve, world);
  commit(world);
  runAll(systems.after, world);
}

export function runAll(systems: readonly System[], world: World): void {
  for (const system of systems) system(world);
}

function resolve(systems: readonly System[], world: World): void {
  world.resolving = true;
  try {
    runAll(systems, world);
  } finally {
    world.resolving = false;
  }
}
