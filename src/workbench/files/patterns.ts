// Patterns on their way to the board, and from it.
import { patternSnapshot } from '../../engine/state/placement.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { About, Snapshot } from '../../engine/state/snapshot.ts';
import type { RuleChoices } from '../../formats/draft.ts';
import { formatPattern } from '../../formats/format-pattern.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { aboutOf } from '../../page/board-names.ts';
import { download, fileName } from '../../page/downloads.ts';
import type { Page } from '../../page/page.ts';
import { anySizeSnapshot } from '../speed/vast.ts';

/** A file or a paste may name a plugin's own rule. */
export function rulesFor({ world }: Simulation): RuleChoices {
  return { own: world.ownRule && world.rule };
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

/** Makes a pattern the board, paused at its own generation, and says whether that happened. */
export async function openPattern(
  { runner, boards, messages }: Pick<Page, 'runner' | 'boards' | 'messages'>,
  pattern: Pattern,
  file?: string,
): Promise<boolean> {
  if (!(await boards.replace('begin', boardFor(runner.simulation, pattern)))) return false;
  runner.pause();
  const text = [`Opened ${pattern.name ?? file ?? 'the pattern'}.`, ...pattern.warnings].join(' ');
  if (pattern.warnings.length > 0) messages.warn(text);
  else messages.inform(text);
  return true;
}

export function downloadPattern(
  simulation: Simulation,
  format: 'rle' | 'mc',
  pattern = simulation.toPattern(),
): void {
  const text = formatWithNotes(pattern, aboutOf(simulation.provenance), format);
  // An iPhone adds .txt to the name of anything that is called text.
  download(fileName(simulation, format, pattern.generation), text, 'application/octet-stream');
}

/** The text of a pattern file, with the name, author and comments that are given. */
export function formatWithNotes(
  pattern: Pattern,
  notes: Partial<About> | null,
  format: 'rle' | 'mc',
): string {
  const { rule, states, generation } = pattern;
  return formatPattern(new Pattern(pattern.held, { ...notes, rule, states, generation }), format);
}
