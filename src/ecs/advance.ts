import { noteNext, resetNext } from './direct-writes.ts';
import { applyOtherRule, onlyCounts } from './systems/apply-other-rule.ts';
import { applyRule } from './systems/apply-rule.ts';
import { commit } from './systems/commit.ts';
import { countNeighbors } from './systems/count-neighbors.ts';
import { fitTiles } from './systems/fit-tiles.ts';
import type { World } from './world.ts';

/** A plain function of the world. */
export type System = (world: World) => void;

/** When a plugin's system runs: as a board is dealt, in each tick, or at one of four points in each generation. */
export type Phase = 'reset' | 'tick' | 'before' | 'resolve' | 'after' | 'judge';

export type PluginSystems = Record<Phase, System[]>;

/** One generation. */
export function advance(world: World, systems: PluginSystems): void {
  fitTiles(world);
  runAll(systems.before, world);
  resetNext(world);
  countNeighbors(world);
  if (onlyCounts(world)) applyRule(world);
  else applyOtherRule(world);
  runAs('resolve', systems, world);
  commit(world);
  runAll(systems.after, world);
  runAs('judge', systems, world);
}

export function runAll(systems: readonly System[], world: World): void {
  for (const system of systems) system(world);
}

/** Runs a phase in which `setOccupied` is not allowed. */
function runAs(phase: 'resolve' | 'judge', systems: PluginSystems, world: World): void {
  if (phase === 'resolve' && systems.resolve.length > 0) noteNext(world);
  world.phase = phase;
  try {
    runAll(systems[phase], world);
  } finally {
    world.phase = undefined;
  }
}
