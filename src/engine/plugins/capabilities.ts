import type { Plugin } from './plugin.ts';
import type { Registry } from './registry.ts';

/** What the player can do with a board, given what its plugins declared. Nothing else combines those flags. */
export interface Capabilities {
  /** Play, pause, step and change the speed. */
  readonly runClock: boolean;
  /** Draw, select, stamp and open patterns. */
  readonly edit: boolean;
  /** Click a cell for the plugins, in place of drawing on it. */
  readonly click: boolean;
  /** Go to a generation. */
  readonly jump: boolean;
  /** Give the size, edges and rule in an address. They are then worth showing, too. */
  readonly chooseBoard: boolean;
  /** Use Board settings. */
  readonly changeSettings: boolean;
  /** Tell the future from the rule alone, as the faces, the lens, `identify` and `evolve` do. */
  readonly foresee: boolean;
}

export function capabilitiesOf(plugins: readonly Plugin<unknown>[], registry: Registry): Capabilities {
  const { turnBased, locked, clickHandlers, systems } = registry;
  const chooseBoard = !plugins.some((plugin) => plugin.board);
  return {
    runClock: !turnBased,
    edit: !locked,
    click: clickHandlers.length > 0,
    jump: !turnBased && !locked,
    chooseBoard,
    changeSettings: chooseBoard && !locked,
    foresee: systems.before.length + systems.resolve.length + systems.after.length === 0,
  };
}
