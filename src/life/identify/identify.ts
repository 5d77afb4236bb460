import { checkOptions, checkPattern, describeValue } from '../arguments.ts';
import { sameCells } from '../cells/cell-set.ts';
import { apgcodeOf } from './apgcode.ts';
import { evolve } from '../evolve/evolve.ts';
import { formatCount } from '../limits.ts';
import { LIFE_NAMES } from './names.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { Pattern } from '../cells/pattern.ts';
import { formatRule, LIFE } from '../rules/rule.ts';
import { rollOn, unwrapTorus } from '../cells/torus.ts';
import { findTrend, type Trend } from './trend.ts';
import { type Observation, type Repeat, watch } from './watch.ts';
import { inRowsIfSmall, watchTree } from './watch-tree.ts';

/** What a pattern is, or what was seen of it. A field that does not apply to the kind is null. */
export interface Identity {
  readonly kind:
    'still life' | 'oscillator' | 'spaceship' | 'empty' | 'dies' | 'settles' | 'grows' | 'unknown';
  /** The generations in one cycle. For a pattern that settles or grows, it is the cycle of its population. */
  readonly period: number | null;
  /** How far it moves right in each period. */
  readonly dx: number | null;
  /** How far it moves down in each period. */
  readonly dy: number | null;
  /**
   * Its canonical code, such as `xq4_153`. A very large object has none, nor has one that depends on its
   * grid.
   */
  readonly apgcode: string | null;
  /** Its common name, such as `Glider`. */
  readonly name: string | null;
  /**
   * The generation at which it dies, settles or starts to grow steadily, or the last one seen if it is
   * unknown.
   */
  readonly generation: number | null;
  /** The population at that generation, or else the pattern's own. */
  readonly population: number;
  /** How many cells it gains in each period. */
  readonly growth: number | null;
  /** All this in plain words. */
  readonly description: string;
}

const DEFAULT_GENERATIONS = 20_000;

/** Some seconds' worth, counted in work and not in time so that the answer is the same on every machine. */
const DEFAULT_WORK = 50_000_000;

/** The population of every generation is kept, so their number has to end somewhere. */
const MOST_GENERATIONS = 10_000_000;

/**
 * Says what a pattern is, by running it for up to `max` generations (20,000 by default). A very large pattern
 * is let go sooner, after some seconds of work. A larger `max` allows more work in proportion.
 */
export function identify(pattern: Pattern, options: { max?: number } = {}): Identity {
  checkPattern('identify', pattern);
  checkOptions('identify', options, ['max'], `Use identify(pattern, { max: ${Number(options) || 100} }).`);
  return identifyWithProgress(pattern, options.max);
}

/** `identify`, for a caller that shows how many generations have been watched. */
export function identifyWithProgress(
  given: Pattern,
  max = DEFAULT_GENERATIONS,
  report?: (done: number) => void,
): Identity {
  if (!Number.isInteger(max) || max < 1) {
    throw new RangeError(
      `Cannot look ${describeValue(max)} generations ahead: give a whole number from 1 up.`,
    );
  }
  if (given.population === 0) return identity('empty', 0, 'Empty: there are no live cells');

  const generations = Math.min(max, MOST_GENERATIONS);
  const work = DEFAULT_WORK * Math.max(1, max / DEFAULT_GENERATIONS);
  const pattern = inRowsIfSmall(given);
  const seen = (pattern.tree ? watchTree : watch)(pattern, { generations, work, report });
  const { rule, grid } = parseRule(pattern.rule);
  if (!grid)
    return seen.repeat
      ? repeating(pattern, seen.repeat, apgcodeOf(pattern, seen.repeat))
      : fate(pattern, seen);

  // Codes and names belong to the unbounded plane, so see whether the same cells do the same thing there.
  const wraps = grid.surface === 'T';
  const free = new Pattern(wraps ? unwrapTorus(pattern.cellSet, grid) : pattern.cellSet, {
    rule: formatRule(rule),
    generation: pattern.generation,
  });
  const { repeat } = watch(free, {
    generations: seen.populations.length - 1,
    work,
    expected: seen.populations,
    report,
  });
  const onGrid = seen.repeat ? repeating(pattern, seen.repeat, null) : fate(pattern, seen);
  if (!repeat) return onGrid;

  const onPlane = repeating(free, repeat, apgcodeOf(free, repeat));
  // A ship is sure to keep its course only on a torus, or along a strip. A twisted edge or a corner may change it.
  const leaves = (repeat.dx !== 0 && grid.width < Infinity) || (repeat.dy !== 0 && grid.height < Infinity);
  if (leaves && !wraps) {
    const name = onPlane.name ? ` (${onPlane.name})` : '';
    return { ...onGrid, description: `${onGrid.description}; with no edges it would be a spaceship${name}` };
  }
  const moved = rollOn(pattern.cellSet, grid, repeat.dx, repeat.dy);
  return sameCells(evolve(pattern, repeat.period).cellSet, moved) ? onPlane : onGrid;
}

function identity(
  kind: Identity['kind'],
  population: number,
  description: string,
  facts: Partial<Identity> = {},
): Identity {
  const unset = { period: null, dx: null, dy: null, apgcode: null, name: null, generation: null };
  return { kind, ...unset, population, growth: null, description, ...facts };
}

/** A still life, oscillator or spaceship. */
function repeating({ rule, population }: Pattern, repeat: Repeat, apgcode: string | null): Identity {
  const name = (apgcode && rule === formatRule(LIFE) && LIFE_NAMES.get(apgcode)) || null;
  const named = (kind: Identity['kind'], words: string): Identity => {
    const description = name ? `${name}: ${words}` : words[0].toUpperCase() + words.slice(1);
    return identity(kind, population, description, { ...repeat, apgcode, name });
  };
  if (repeat.dx || repeat.dy)
    return named('spaceship', `a spaceship that moves ${movement(repeat)} (${speed(repeat)})`);
  if (repeat.period > 1) return named('oscillator', `an oscillator that repeats ${every(repeat.period)}`);
  return named('still life', `a still life of ${cells(population)}`);
}

/** What became of a pattern that did not repeat. */
function fate(pattern: Pattern, { populations, cutShort }: Observation): Identity {
  const last = populations.length - 1;
  const generation = pattern.generation + last;
  if (populations[last] === 0) return identity('dies', 0, `Dies at generation ${generation}`, { generation });

  const trend = findTrend(populations);
  if (trend && trend.growth >= 0)
    return steady(trend, pattern.generation + trend.start, populations[trend.start], last);
  const reason = cutShort ? ', and is too large to follow further' : '';
  const description =
    `Unknown: it does not repeat, settle or grow steadily within ${count(last, 'generation')}, ` +
    `when it has ${cells(populations[last])}${reason}`;
  return identity('unknown', populations[last], description, { generation });
}

function steady(
  { period, growth }: Trend,
  generation: number,
  population: number,
  watched: number,
): Identity {
  const evidence = `judged by its population over ${count(watched, 'generation')}`;
  return growth > 0
    ? identity('grows', population, `Grows by ${cells(growth)} ${every(period)}, ${evidence}`, {
        period,
        generation,
        growth,
      })
    : identity(
        'settles',
        population,
        `Settles at generation ${generation} with ${cells(population)}, ${evidence}`,
        { period, generation },
      );
}

function movement({ period, dx, dy }: Repeat): string {
  const across = dx ? [`${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`] : [];
  const along = dy ? [`${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`] : [];
  return `${[...across, ...along].join(' and ')} ${every(period)}`;
}

/** A speed as Life's users write it, in lowest terms, where c is one cell a generation. */
function speed({ period, dx, dy }: Repeat): string {
  const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
  const divisor = gcd(gcd(far, near), period);
  const per = period === divisor ? '' : `/${period / divisor}`;
  if (near > 0 && near < far) return `(${far / divisor},${near / divisor})c${per} oblique`;
  return `${far === divisor ? '' : far / divisor}c${per} ${near > 0 ? 'diagonal' : 'orthogonal'}`;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function every(period: number): string {
  return period === 1 ? 'every generation' : `every ${count(period, 'generation')}`;
}

function cells(population: number): string {
  return count(population, 'cell');
}

function count(amount: number, noun: string): string {
  return `${formatCount(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
