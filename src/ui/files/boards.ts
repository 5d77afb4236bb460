import type { Command } from '../../engine/controls/commands.ts';
import { cellsToHold, patternSnapshot } from '../../engine/state/placement.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import { hasShape } from '../../engine/state/stage.ts';
import { anySizeSnapshot } from '../../engine/state/vast.ts';
import type { Runner } from '../../engine/time/runner.ts';
import { readPattern } from '../../formats/read-pattern.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { isTree } from '../../life/cells/cells.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { confirmLarge } from '../dialogs/confirm-large.tsx';
import type { Dialogs } from '../dialogs/dialogs.tsx';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';

interface Needs {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly dialogs: Dialogs;
  readonly messages: Messages;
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

/** Reads a file or a paste, which may name a plugin's own rule. */
export function readPatternFor({ world }: Simulation, input: string | Uint8Array): Pattern {
  return readPattern(input, { own: world.ownRule && world.rule });
}

/** The board that a pattern would make. Throws if it is too large, or the game allows none. */
export function boardFor(
  { can, settings, mayBeVast }: Simulation,
  pattern: Pattern,
  options: BoardOptions = {},
): Snapshot {
  if (!can.edit) throw new Error('A pattern cannot be opened in this game.');
  return (mayBeVast ? anySizeSnapshot : patternSnapshot)(pattern, options, settings);
}

/** Puts another board in the place of the one that is showing. */
export class Boards {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Replaces the board, as one undo, and says whether that happened. Only `begin` runs the plugins' `reset` systems. */
  async replace(how: 'begin' | 'restore', snapshot: Snapshot): Promise<boolean> {
    const { runner, surface, dialogs } = this.#needs;
    // It may have closed while a file was being read.
    if (surface.signal.aborted) return false;
    if (buildsLarge(runner.simulation, snapshot) && !(await confirmLarge(dialogs, boardSize(snapshot))))
      return false;
    return runner.change('board', () => runner.simulation[how](snapshot));
  }

  /** Makes a pattern the board, paused at its own generation, and says whether that happened. */
  async openPattern(pattern: Pattern, fileName?: string): Promise<boolean> {
    const { runner, messages } = this.#needs;
    if (!(await this.replace('begin', boardFor(runner.simulation, pattern)))) return false;
    runner.pause();
    const text = [`Opened ${pattern.name ?? fileName ?? 'the pattern'}.`, ...pattern.warnings].join(' ');
    if (pattern.warnings.length > 0) messages.warn(text);
    else messages.inform(text);
    return true;
  }

  /** Has Undo ask first if it would build a large board. Any other command stays as it is. */
  askingFirst(command: Command): Command {
    const { runner, dialogs } = this.#needs;
    if (command.name !== 'undo') return command;
    const run: Command['run'] = () => {
      const target = runner.history.target('undo');
      if (!target || !buildsLarge(runner.simulation, target)) return command.run();
      return confirmLarge(dialogs, boardSize(target)).then((yes) => void (yes && command.run()));
    };
    return { ...command, run };
  }
}
