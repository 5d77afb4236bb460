import { quote } from '../quote.ts';

/** What is wrong with a rule, as the end of a sentence about it. `parseRule` puts the rule in front. */
export class RuleProblem extends Error {}

/** Reads a part of a rule. A `RuleProblem` becomes a RangeError that quotes the whole rule. */
export function reading<Part>(text: string, read: () => Part): Part {
  try {
    return read();
  } catch (error) {
    throw error instanceof RuleProblem
      ? new RangeError(`The rule ${quote(text.trim())} ${error.message}.`)
      : error;
  }
}
