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

/** A judgment from the populations of the first generations, unless what was seen last tells against it. */
export function guess(start: Pattern, populations: readonly number[], last: LastSeen): Identity {
  if (last.converging) return unknown(start, last);
  const evidence = `judged by its population over ${count(populations.length - 1, 'generation')}`;
  const trend = findTrend(populations);
  const time = last.generation - start.generation;
  if (trend && trend.growth >= 0 && predict(populations, trend, time) === last.population) {
    const population = populations[trend.start];
    const facts = trendFacts(start, trend);
    const seems = (kind: Identity['kind'], words: string, more?: Partial<Identity>): Identity =>
      identity(kind, population, `Seems to ${words}, ${evidence}`, { ...facts, ...more });
    if (trend.growth > 0) return seems('grows', `grow by ${cells(trend.growth)} ${every(trend.period)}`);
    if (trend.start > 0 || start.generation === 0)
      return seems('settles', `settle at generation ${facts.generation} with ${cells(population)}`);
    return seems('settles', `have settled already, with ${cells(population)}`, { generation: null });
  }
  if (seemsQuadratic(populations) && last.population >= populations[populations.length - 1])
    return identity('grows', start.population, `Seems to grow quadratically, ${evidence}`);
  return unknown(start, last);
}

function unknown(start: Pattern, { generation, population, cutShort, converging }: LastSeen): Identity {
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
