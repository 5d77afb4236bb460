import type { ObjectCount } from './census.ts';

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
  /** Its canonical code, such as `xq4_153`. A very large object has none, nor has one that depends on its grid. */
  readonly apgcode: string | null;
  /** Its common name, such as `Glider`. */
  readonly name: string | null;
  /**
   * The generation at which it dies, settles or starts to grow steadily, or the last one seen if it is
   * unknown. It is null for a pattern that had settled at some time before it was asked about.
   */
  readonly generation: number | null;
  /** The population at that generation, or else the pattern's own. */
  readonly population: number;
  /** How many cells it gains in each period. */
  readonly growth: number | null;
  /** All this in plain words. */
  readonly description: string;
  /** Whether this is certain to hold for ever. If not, it is judged from a trend, or unknown. */
  readonly proven: boolean;
  /** The objects of something that repeats or settles, most common first. */
  readonly objects: readonly ObjectCount[] | null;
  /** Why something that repeats or settles has no `objects`, as a sentence that begins "There is no census". */
  readonly whyNoCensus: string | null;
  /** A gun stays in place, a rake moves and leaves only spaceships, and a puffer moves and leaves anything else. */
  readonly role: 'gun' | 'puffer' | 'rake' | null;
  /** The cycle of the gun, puffer or rake itself, how far it moves in one, and the objects that each one makes. */
  readonly machine: {
    readonly period: number;
    readonly dx: number;
    readonly dy: number;
    readonly output: readonly ObjectCount[] | null;
  } | null;
}

/** An identity whose other fields are null or false, unless `facts` gives them. */
export function identity(
  kind: Identity['kind'],
  population: number,
  description: string,
  facts: Partial<Identity> = {},
): Identity {
  const unset = { period: null, dx: null, dy: null, apgcode: null, name: null, generation: null };
  const findings = { proven: false, objects: null, whyNoCensus: null, role: null, machine: null };
  return { kind, ...unset, population, growth: null, description, ...findings, ...facts };
}
