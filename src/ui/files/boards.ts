// Putting another board in the place of the one that is showing.
import type { Environment } from '../../engine/environment.ts';
import type { BoardOptions } from '../../engine/state/options.ts';
import { boardSize, patternSnapshot } from '../../engine/state/placement.ts';
import type { Snapshot } from '../../engine/state/snapshot.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { confirmLarge } from '../dialogs/dialog.ts';
import type { Playfield } from '../playfield.ts';

/** The page asks before it builds more cells than this, since that takes seconds and a great deal of memory. */
const LARGE_BOARD = 1024 * 1024;

/** Whether going from the present board to a snapshot's would build a large board. */
export function buildsLarge({ width, height, edges }: Environment, snapshot: Snapshot): boolean {
  const built =
    edges !== 'none' && edges === snapshot.edges && width === snapshot.width && height === snapshot.height;
  return !built && boardSize(snapshot) > LARGE_BOARD;
}

/** Replaces the board, as one undo. `write` puts the snapshot in place. Returns whether that happened. */
export async function replaceBoard(
  playfield: Playfield,
  snapshot: Snapshot,
  write: () => void,
): Promise<boolean> {
  // It may have closed while a file was being read.
  if (playfield.signal.aborted) return false;
  if (buildsLarge(playfield.environment, snapshot) && !(await confirmLarge(playfield, boardSize(snapshot))))
    return false;
  return playfield.driver.change('board', write);
}

/** Asks first if an undo would build a large board, as that of a displaced autosave can. */
export function askingFirst(playfield: Playfield, undo: () => string | void): () => string | void {
  return () => {
    const target = playfield.driver.history.undoTarget;
    if (!target || !buildsLarge(playfield.environment, target)) return undo();
    playfield.attempt(async () => {
      if (await confirmLarge(playfield, boardSize(target))) undo();
    });
  };
}

/** The board that a pattern would make. Throws if it is too large, or the game allows none. */
export function boardFor(
  { declarations, settings }: Environment,
  pattern: Pattern,
  options: BoardOptions = {},
): Snapshot {
  if (declarations.locked) throw new Error('A pattern cannot be opened in this game.');
  return patternSnapshot(pattern, options, settings);
}

/** Makes a pattern the board, paused at its own generation. */
export async function openPattern(playfield: Playfield, pattern: Pattern, fileName?: string): Promise<void> {
  const { driver, environment, messages } = playfield;
  const snapshot = boardFor(environment, pattern);
  if (!(await replaceBoard(playfield, snapshot, () => environment.begin(snapshot)))) return;
  driver.pause();
  playfield.about.show(pattern);
  const text = [`Opened ${pattern.name ?? fileName ?? 'the pattern'}.`, ...pattern.warnings].join(' ');
  if (pattern.warnings.length > 0) messages.warn(text);
  else messages.inform(text);
}
