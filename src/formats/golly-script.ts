// Tells a script for Golly from a pattern. A script may hold RLE, but that is seldom the pattern that it builds.

/** Lines that a program has and prose does not. Scripts for Golly are in Lua, Python or Perl. */
const STATEMENTS = [
  /#! ?\/(?:usr|bin)\/|use strict;/,
  /local (?:function \w+ ?\(|\w+(?:, ?\w+){0,20} ?=)|function [\w.:]+\([\w, ]*\)$/,
  /import (?:golly|glife)\b|from [\w.]+ import [\w*(]|def \w+\(.*\):/,
  /(?:\w+ *= *)?(?:golly\(\)|(?:g|golly)[._][a-z]{3,} ?\(|pattern ?\(["'[]|require[ (]["'])/,
  // The opening of a string or a comment of several lines, which is where a script keeps its RLE.
  /(?:\w+ *= *(?:[\w.]+ ?\()?|--)(?:"""|'''|\[\[$)/,
];

const STATEMENT = new RegExp(`^[ \\t]*(?:${STATEMENTS.map(({ source }) => source).join('|')})`, 'm');

/** Whether a script starts on or above the line that has the offset `end`. One below a pattern is a remark on it. */
export function hasGollyScript(text: string, end = text.length): boolean {
  const lineBreak = text.indexOf('\n', end);
  return STATEMENT.test(lineBreak < 0 ? text : text.slice(0, lineBreak));
}
