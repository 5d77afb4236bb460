// The rules that are spelled with counts of neighbors: B3/S23, B2-a/S12, B2/S34H and 345/2/4.
import { countBits } from '../cells/cell-set.ts';
import { RuleProblem } from './bad-rule.ts';
import { HEXAGONAL, MIDDLE, MOORE, tableOf, VON_NEUMANN, type Rule } from './rule.ts';
import { letterOf, lettersFor } from './shapes.ts';

/** Counts, each with any letters but those that mark a side or a neighborhood. */
const SIDE = String.raw`(?:\d-?[ac-gi-rtuw-z]*)*`;
const [BIRTH, SURVIVAL] = [`(?<birth>${SIDE})`, `(?<survival>${SIDE})`];

/** Birth and survival in either order, or just one of them. With no B or S, survival comes first. */
const ORDERS = [
  `b${BIRTH}(?:(?:/s?|s)${SURVIVAL})?`,
  `s${SURVIVAL}(?:(?:/b?|b)${BIRTH})?`,
  `${SURVIVAL}/b?${BIRTH}`,
  `${BIRTH}/s${SURVIVAL}`,
].map((order) => new RegExp(`^${order}$`));

/** Where a Generations rule has its number of states: last, as Golly has it, or first. */
const STATES = [
  /^(?<counts>[^/]*\/[^/]*|b[^/]*s[^/]*)\/[cg]?(?<states>\d+)$/,
  /^[cg](?<states>\d+)\/?(?<counts>[bs].*)$/,
];

const NEIGHBORHOODS: Record<string, number | undefined> = { h: HEXAGONAL, v: VON_NEUMANN };

/** For each count of neighbors that a side of a rule has, the letters of its shapes. */
type Side = Map<number, string>;

/** The rule that some text in lower case spells, or nothing if it is not of this kind. */
export function readCounts(text: string): Rule | undefined {
  const neighborhood = NEIGHBORHOODS[text.slice(-1)] ?? MOORE;
  const suffix = neighborhood === MOORE ? '' : text.slice(-1).toUpperCase();
  const rest = text.slice(0, text.length - suffix.length).replaceAll('_', '/');
  const { counts = rest, states = '2' } = firstMatch(STATES, rest) ?? {};
  const sides = firstMatch(ORDERS, counts);
  if (!sides) return undefined;

  const [birth, survival] = [sides.birth, sides.survival].map((side) => readSide(side ?? '', neighborhood));
  const [b, s] = [birth, survival].map(spell);
  return {
    spelling: (Number(states) === 2 ? `B${b}/S${s}` : `${s}/${b}/${Number(states)}`) + suffix,
    states: Number(states),
    neighborhood,
    table: tableOf((block) => {
      const letters = (block & MIDDLE ? survival : birth).get(countBits(block & neighborhood));
      return letters?.includes(letterOf(block & neighborhood)) ?? false;
    }),
  };
}

function firstMatch(spellings: RegExp[], text: string): Record<string, string | undefined> | undefined {
  return spellings.map((spelling) => spelling.exec(text)?.groups).find(Boolean);
}

function readSide(text: string, neighborhood: number): Side {
  const most = countBits(neighborhood);
  const written = new Map<number, { minus: string; letters: string }>();
  for (const [, digit, minus, letters] of text.matchAll(/(\d)(-?)(\D*)/g)) {
    const count = Number(digit);
    if (count > most) throw new RuleProblem(`has a ${count}, but a cell has at most ${most} neighbors`);
    if (letters && neighborhood !== MOORE)
      throw new RuleProblem('cannot be run: letters for shapes are not supported with H or V');
    const wrong = Array.from(letters).find((letter) => !lettersFor(count).includes(letter));
    if (wrong)
      throw new RuleProblem(
        `has ${count}${wrong}, but the letters for ${count} are ${lettersFor(count) || 'none'}`,
      );
    const earlier = written.get(count) ?? { minus, letters };
    if (earlier.minus !== minus || Boolean(earlier.letters) !== Boolean(letters))
      throw new RuleProblem(`gives the count ${count} in two ways`);
    written.set(count, { minus, letters: earlier.letters + letters });
  }
  const side: Side = new Map();
  for (const [count, { minus, letters }] of [...written].sort(([a], [b]) => a - b)) {
    const kept = Array.from(lettersFor(count)).filter(
      (letter) => !letters || letters.includes(letter) === !minus,
    );
    if (kept.length > 0 || !letters) side.set(count, kept.join(''));
  }
  return side;
}

/** As Golly spells it: with the shorter of the letters that it has and those that it lacks. */
function spell(side: Side): string {
  return Array.from(side, ([count, letters]) => {
    const lacking = Array.from(lettersFor(count))
      .filter((letter) => !letters.includes(letter))
      .join('');
    if (lacking === '') return count;
    return letters.length <= lacking.length + 1 ? `${count}${letters}` : `${count}-${lacking}`;
  }).join('');
}
