// The cells and the discoverers are facts taken from LifeWiki, https://conwaylife.com/wiki.
import { rowsOf } from '../life/table.ts';
import table from './well-known.tsv?raw';

/** A classic pattern of Conway's Life. */
export interface WellKnownPattern {
  /** The name as an address has it: `gosper-glider-gun`. */
  readonly id: string;
  readonly name: string;
  readonly kind: 'still life' | 'oscillator' | 'spaceship' | 'gun' | 'methuselah' | 'growth';
  readonly discoverer: string | null;
  readonly description: string;
  /** Text for `parsePattern`, with the name and the discoverer in it. */
  readonly rle: string;
}

/** The library of classic patterns, by kind. */
export const WELL_KNOWN: readonly WellKnownPattern[] = rowsOf(table).map(
  ([name, kind, discoverer, description, cells]) => ({
    id: name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-'),
    name,
    kind: kind as WellKnownPattern['kind'],
    discoverer: discoverer || null,
    description,
    rle: `#N ${name}\n${discoverer && `#O ${discoverer}\n`}${cells}\n`,
  }),
);

const SHORT_NAMES: Record<string, string[] | undefined> = {
  'lightweight-spaceship': ['lwss'],
  'middleweight-spaceship': ['mwss'],
  'heavyweight-spaceship': ['hwss'],
  'gosper-glider-gun': ['ggg', 'gospergun'],
  'eater-1': ['fishhook'],
  'figure-eight': ['figure8'],
  'block-laying-switch-engine': ['blse'],
};

function runTogether(name: string): string {
  return name.toLowerCase().replace(/[\s'’_-]/g, '');
}

/** What people type for a pattern, in lower case and with no spaces, hyphens or apostrophes. */
export function namesOf({ id, name }: WellKnownPattern): string[] {
  return [runTogether(name), ...(SHORT_NAMES[id] ?? [])];
}

/** Finds a pattern by its name, its id or a short name such as LWSS. */
export function findWellKnown(name: string): WellKnownPattern | undefined {
  return WELL_KNOWN.find((pattern) => namesOf(pattern).includes(runTogether(name)));
}
