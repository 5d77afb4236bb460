import { cellsToHold } from '../engine/state/placement.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { hasShape } from '../engine/state/stage.ts';
import { isTree } from '../life/cells/cells.ts';
import type { Command } from '../session/commands.ts';
import type { Runner } from '../session/runner.ts';
import type { Dialogs } from './dialogs/dialogs.ts';
import type { Surface } from './surface.ts';

interface Needs {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly dialogs: Dialogs;
}

/** The page asks before it builds more cells than this, since that takes more memory than a phone may have to spare. */
export const LARGE_BOARD = 1024 * 1024;

/** How many cell entities a snapshot's board has. */
export function boardSize({ grid, cells, width, height }: Snapshot): number {
  return isTree(cells) ? 0 : grid.endless ? cellsToHold(cells) : width * height;
}

/** Whether going from the present board to a snapshot's would build a large board. */
export function buildsLarge({ world }: Simulation, snapshot: Snapshot): boolean {
  const built = !world.grid.endless && hasShape(world, snapshot);
  return !built && boardSize(snapshot) > LARGE_BOARD;
}

/** Puts another board in the place of the one that is showing. */
export class Boards {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Replaces the board, as one undo, and says whether that happened. Only `begin` runs the plugins' `reset` systems. */
  async replace(how: 'begin' | 'restore', snapshot: Snapshot): Promise<boolean> {
    const { runner, surface } = this.#needs;
    // It may have closed while a file was being read.
    if (surface.signal.aborted) return false;
    if (buildsLarge(runner.simulation, snapshot) && !(await this.#confirm(snapshot))) return false;
    return runner.change('board', () => runner.simulation[how](snapshot));
  }

  /** Whether a board is small, or else the player agrees to build it. */
  async mayBuild(snapshot: Snapshot): Promise<boolean> {
    return !buildsLarge(this.#needs.runner.simulation, snapshot) || this.#confirm(snapshot);
  }

  /** Has Undo ask first if it would build a large board. Any other command stays as it is. */
  askingFirst(command: Command): Command {
    const { runner } = this.#needs;
    if (command.name !== 'undo') return command;
    const run: Command['run'] = () => {
      const target = runner.history.target('undo');
      if (!target || !buildsLarge(runner.simulation, target)) return command.run();
      return this.#confirm(target).then((yes) => void (yes && command.run()));
    };
    return { ...command, run };
  }

  async #confirm(snapshot: Snapshot): Promise<boolean> {
    const { surface, dialogs } = this.#needs;
    return (await surface.load(import('./dialogs/confirm-large.tsx'))).confirmLarge(
      dialogs,
      boardSize(snapshot),
    );
  }
}
