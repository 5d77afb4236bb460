// The identities that are proven, with their sentences.
import type { Pattern } from '../cells/pattern.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { censusOfRepeating, type ObjectCount } from './census.ts';
import { identity, type Identity } from './identity.ts';
import { nameOf } from './objects/apgcode.ts';
import { moves } from './parts/orbit.ts';
import type { Trend } from './trend.ts';
import type { Repeat } from './watch.ts';
import { cells, every, movement, speed } from './words.ts';

/** The most kinds of output that a sentence lists. */
const MOST_LISTED = 4;

/** A still life, oscillator or spaceship. */
export function repeating(pattern: Pattern, repeat: Repeat, apgcode: string | null): Identity {
  const { rule, population } = pattern;
  const name = apgcode && nameOf(apgcode, parseRule(rule).rule);
  const objects = censusOfRepeating(pattern, repeat.period);
  const named = (kind: Identity['kind'], words: string): Identity => {
    const description = name ? `${name}: ${words}` : words[0].toUpperCase() + words.slice(1);
    return identity(kind, population, description, { ...repeat, apgcode, name, proven: true, objects });
  };
  if (moves(repeat))
    return named('spaceship', `a spaceship that moves ${movement(repeat)} (${speed(repeat)})`);
  if (repeat.period > 1) return named('oscillator', `an oscillator that repeats ${every(repeat.period)}`);
  return named('still life', `a still life of ${cells(population)}`);
}

export function dies(generation: number): Identity {
  return identity('dies', 0, `Dies at generation ${generation}`, { generation, proven: true });
}

/** A pattern that first has its final objects in the state `settled`. */
export function settles(
  start: Pattern,
  settled: Pattern,
  period: number | null,
  objects: ObjectCount[] | null,
): Identity {
  const { generation, population } = settled;
  const facts = { period, objects, proven: true };
  if (generation > start.generation) {
    const description = `Settles at generation ${generation} with ${cells(population)}`;
    return identity('settles', population, description, { ...facts, generation });
  }
  // It may have settled at any time before `start`, unless that is generation 0.
  const description = `Has already settled, with ${cells(population)}`;
  return identity('settles', population, description, { ...facts, generation: generation === 0 ? 0 : null });
}

/** The fields that say how the population goes, given its trend. */
export function trendFacts(start: Pattern, { start: from, period, growth }: Trend): Partial<Identity> {
  return { period, generation: start.generation + from, growth: growth > 0 ? growth : null };
}

/** A gun, puffer or rake. It has no trend if its output oscillates so that the population's swings keep growing. */
export function grows(
  start: Pattern,
  role: NonNullable<Identity['role']>,
  machine: NonNullable<Identity['machine']>,
  populations: readonly number[],
  trend: Trend | null,
): Identity {
  const course = moves(machine) ? ` moves ${movement(machine)} (${speed(machine)}) and` : '';
  const what = `A ${role} of period ${machine.period} that${course} ${role === 'puffer' ? 'leaves' : 'fires'} ${listOf(machine.output)}`;
  const facts = { proven: true, role, machine };
  if (!trend) return identity('grows', start.population, what, facts);
  const description = `${what}. Grows by ${cells(trend.growth)} ${every(trend.period)}`;
  return identity('grows', populations[trend.start], description, { ...trendFacts(start, trend), ...facts });
}

function listOf(output: readonly ObjectCount[] | null): string {
  if (!output) return 'a stream of objects';
  if (output.length > MOST_LISTED) return `${output.length} kinds of object`;
  const kinds = output.map(({ name, apgcode }) => (name && pluralOf(name)) ?? `copies of ${name ?? apgcode}`);
  return kinds.length === 1 ? kinds[0] : `${kinds.slice(0, -1).join(', ')} and ${kinds[kinds.length - 1]}`;
}

/** Only the commonest names are sure to be plain nouns. */
function pluralOf(name: string): string | null {
  if (name === 'Loaf') return 'loaves';
  const isNoun = /^(Glider|Block|Blinker|Beehive|Boat|Ship|Tub|Pond|Toad|Beacon|\w+weight spaceship)$/.test(
    name,
  );
  return isNoun ? `${name.toLowerCase()}s` : null;
}
