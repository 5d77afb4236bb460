import type { World } from '../../ecs/world.ts';
import type { Plugin } from '../../interfaces/plugin.ts';
import type { Registry } from './registry.ts';

/** What the player can do with a board, given what its plugins declared. */
export interface Capabilities {
  /** Play, pause and step. */
  readonly runClock: boolean;
  /** Whether the clock runs in ticks. The game then sets the speed, and the player cannot. */
  readonly tick: boolean;
  /** Drag across cells for the plugins, in place of drawing on them. */
  readonly paint: boolean;
  /** Pan and zoom, which a camera that is set by the game rules out. */
  readonly look: boolean;
  /** Draw, select, stamp and open patterns. */
  readonly edit: boolean;
  /** Click a cell for the plugins, in place of drawing on it. */
  readonly click: boolean;
  /** Give the size, edges and rule in an address. They are then worth showing, too. */
  readonly chooseBoard: boolean;
  /** Tell the future from the rule alone, as the faces, the lens and `identify` do. */
  readonly foresee: boolean;
  /** Skip generations with a kernel, since no system has to see each one. */
  readonly skip: boolean;
}

export function capabilitiesOf(
  plugins: readonly Plugin<unknown>[],
  registry: Registry,
  world: World,
): Capabilities {
  const { turnBased, locked, clickHandlers, systems } = registry;
  const tick = systems.tick.length > 0;
  const foresee =
    !world.ownRule && systems.before.length + systems.resolve.length + systems.after.length === 0;
  return {
    runClock: !turnBased,
    tick,
    paint: registry.paintHandlers.length > 0,
    look: registry.follow?.cellsAcross === undefined,
    edit: !locked,
    click: clickHandlers.length > 0,
    chooseBoard: !plugins.some((plugin) => plugin.board),
    foresee,
    skip: foresee && !tick && systems.judge.length === 0,
  };
}
