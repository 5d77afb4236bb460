// What can be said of a pattern about which nothing was proven.
import type { Pattern } from '../cells/pattern.ts';
import { identity, type Identity } from './identity.ts';
import { findTrend, seemsQuadratic, type Trend } from './trend.ts';
import { trendFacts } from './verdicts.ts';
import { cells, count, every } from './words.ts';

/** The furthest that a pattern was followed. */
export interface LastSeen {
  readonly generation: number;
  readonly population: number;
  /** Whether it was let go because it was too large. */
  readonly cutShort: boolean;
  /** Whether it had come apart into objects, of which two were on course to meet. */
  readonly converging: boolean;
}

/** A judgement from the populations of the first generations, unless what was seen last tells against it. */
export function guess(start: Pattern, populations: readonly number[], last: LastSeen): Identity {
  if (last.converging) return unknown(start, last);
  const evidence = `judged by its population over ${count(populations.length - 1, 'generation')}`;
  const trend = findTrend(populations);
  if (
    trend &&
    trend.growth >= 0 &&
    predict(populations, trend, last.generation - start.generation) === last.population
  ) {
    const population = populations[trend.start];
    const facts = trendFacts(start, trend);
    if (trend.growth > 0)
      return identity(
        'grows',
        population,
        `Seems to grow by ${cells(trend.growth)} ${every(trend.period)}, ${evidence}`,
        facts,
      );
    if (trend.start > 0 || start.generation === 0)
      return identity(
        'settles',
        population,
        `Seems to settle at generation ${facts.generation} with ${cells(population)}, ${evidence}`,
        facts,
      );
    return identity(
      'settles',
      population,
      `Seems to have settled already, with ${cells(population)}, ${evidence}`,
      { ...facts, generation: null },
    );
  }
  if (seemsQuadratic(populations) && last.population >= populations[populations.length - 1])
    return identity('grows', start.population, `Seems to grow quadratically, ${evidence}`);
  return unknown(start, last);
}

export function unknown(
  start: Pattern,
  { generation, population, cutShort, converging }: LastSeen,
): Identity {
  const watched = count(generation - start.generation, 'generation');
  const finding = converging
    ? `it has not settled within ${watched}, since two of its objects are on course to meet`
    : `it does not repeat, settle or grow steadily within ${watched}, when it has ${cells(population)}`;
  const reason = cutShort ? ', and is too large to follow further' : '';
  return identity('unknown', population, `Unknown: ${finding}${reason}`, { generation });
}

function predict(populations: readonly number[], { start, period, growth }: Trend, time: number): number {
  return populations[start + ((time - start) % period)] + growth * Math.floor((time - start) / period);
}
