import type { BoardOptions } from '../../interfaces/environment.ts';
import { checkPattern, type Pattern } from '../../life/cells/pattern.ts';
import { formatRule, LIFE } from '../../life/rules/rule.ts';
import { readRule, resolveOptions, shapeOn, type BoardSettings } from './options.ts';
import { cellsOnBoard, roomFor } from './placement.ts';
import { blankSnapshot, dealtSnapshot, type Snapshot } from './snapshot.ts';

/** The board that some options ask for: a random one, or a level that is laid out by a pattern. */
export function openingBoard(options: BoardOptions, base: BoardSettings): Snapshot {
  const { pattern } = options;
  return pattern === undefined ? dealtSnapshot(resolveOptions(options, base)) : level(pattern, options, base);
}

function level(pattern: Pattern, options: BoardOptions, base: BoardSettings): Snapshot {
  checkPattern('a deal', pattern);
  const { rule, grid } = readRule(pattern.rule, base);
  // A pattern that names no rule is read as Life, which must not replace the rule that a game chose.
  const levelRule = formatRule(rule) === formatRule(LIFE) ? base.rule : rule;
  const shape = grid ? shapeOn(grid, base) : roomFor(pattern, base);
  const settings = resolveOptions(options, { ...base, ...shape, rule: levelRule });
  const { x = 0, y = 0, width = 0, height = 0 } = pattern.bounds ?? {};
  const asWritten = !grid && x >= 0 && y >= 0 && x + width <= settings.width && y + height <= settings.height;
  return { ...blankSnapshot(settings), cells: asWritten ? pattern.cellSet : cellsOnBoard(pattern, settings) };
}
