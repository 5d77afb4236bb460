// Outside its world, as in a pattern, a plugin's own rule is known only by the plugin's name.
import type { Plugin } from '../../interfaces/plugin.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { MOORE, type Rule } from '../../life/rules/rule.ts';

/** The rule for a pattern that came from one of some plugins' own rules, if it did. */
export function ownRuleFor(pattern: unknown, plugins: readonly Plugin<unknown>[]): Rule | undefined {
  if (!(pattern instanceof Pattern)) return undefined;
  const rules = plugins.map((plugin) => ownRuleOf(plugin, pattern.states));
  return rules.find(({ spelling }) => spelling === pattern.rule.split(':')[0]);
}

/** The name takes a form that suits a line of RLE, and that is never read as another rule. */
export function ownRuleOf(plugin: Plugin<unknown>, states: number): Rule {
  const name = plugin.name.replace(/[^\w-]+/g, '-');
  return { spelling: isRule(name) ? `${name}-plugin` : name, states, neighborhood: MOORE, table: '' };
}

function isRule(text: string): boolean {
  try {
    return Boolean(parseRule(text));
  } catch {
    return false;
  }
}
