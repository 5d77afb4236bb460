// A MAP rule spells its whole table, in base64.
import { RuleProblem } from './bad-rule.ts';
import { HEXAGONAL, MIDDLE, MOORE, tableOf, VON_NEUMANN, type Rule } from './rule.ts';

/** By the number of characters. A smaller neighborhood has a smaller table. */
const NEIGHBORHOODS: Record<number, number | undefined> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** The rule that some text spells, or nothing if it is not a MAP rule. Its case matters. */
export function readMap(text: string): Rule | undefined {
  if (!/^map[a-z\d+/]{6}/i.test(text)) return undefined;
  const [, digits = '', states = '2'] =
    /^map([a-z\d+/]{86}|[a-z\d+/]{22}|[a-z\d+/]{6})(?:==)?(?:\/(\d+))?$/i.exec(text) ?? [];
  const neighborhood = NEIGHBORHOODS[digits.length];
  if (!neighborhood) throw new RuleProblem('cannot be read: MAP takes 86, 22 or 6 characters of base64');
  const bytes = atob(digits);
  const cells = [8, 7, 6, 5, 4, 3, 2, 1, 0].filter((bit) => ((neighborhood | MIDDLE) >> bit) & 1);
  return {
    spelling: `MAP${digits}${Number(states) === 2 ? '' : `/${Number(states)}`}`,
    states: Number(states),
    neighborhood,
    table: tableOf((block) => {
      const place = cells.reduce((bits, bit) => 2 * bits + ((block >> bit) & 1), 0);
      return (bytes.charCodeAt(place >> 3) & (128 >> (place & 7))) !== 0;
    }),
  };
}
