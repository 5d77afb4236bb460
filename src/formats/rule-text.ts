import type { Draft } from './draft.ts';

/** Where a remark starts, after a rule or a pair of numbers. */
export const REMARK = /#|[ \t](?:[([]|\/\/(?!\d+[HV]?(?:[\s:]|$))|--)/;

/** `#R`, unless it only begins a word of a comment, as in `#Rabbits`. */
const RULE_MARK = /^#R(?:ule(?=\s+[BS]?\d*\/))?(?=[\s\d/]|[BS][\d/]|MAP)/i;

/** Takes the rule from a line such as `#R 23/36`, and says whether it was such a line. */
export function readRuleLine(line: string, draft: Draft): boolean {
  const mark = RULE_MARK.exec(line);
  if (mark) readRule(line.slice(mark[0].length).split(REMARK, 1)[0], draft);
  return mark !== null;
}

/** Takes a rule that words may follow. Golly stops at the first space, but that would spoil `B36 / S23`. */
export function readRule(text: string, draft: Draft): void {
  try {
    draft.setRule(text.trim().replace(/[,;]$/, ''));
  } catch (error) {
    const rule = /^(\S+\d)[,;]?\s+[a-z]{2}/i.exec(text.trim())?.[1];
    if (!rule) throw error;
    draft.setRule(rule);
    draft.warn('The words after the rule were ignored.');
  }
}
