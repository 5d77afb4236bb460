// What a lesson and a teacher's puzzle have in common: a board, some words and one thing to do.
import type { Edges } from 'lifefield';

/** The player marks cells, and the board stays as it is. */
export const MARKING = ['neighbors', 'lonely', 'crowded', 'births', 'next'] as const;
/** The player edits the board, and the engine runs it. */
export const BUILDING = [
  'survives',
  'dies',
  'still',
  'period',
  'travels',
  'count',
  'picture',
  'stops',
  'lasts',
] as const;

export interface Goal {
  /** With `watch` there is nothing to do, and with `draw` the board is a teacher's to draw on. */
  readonly kind: (typeof MARKING)[number] | (typeof BUILDING)[number] | 'watch' | 'draw';
  /** A period, a number of creatures or a number of generations. 0 is any. */
  readonly n: number;
  /** The generation by which it has to be reached. */
  readonly by: number;
  /** The board to match, as a frame. */
  readonly picture?: string;
}

/** Some words, and perhaps a small pattern that goes with them, as rows of `.` and `O`. */
export interface Illustrated {
  readonly text: string;
  readonly rows?: readonly string[];
}

export interface Task {
  readonly title: string;
  readonly text: string;
  /** A picture that shows what a new word means. */
  readonly show?: Illustrated;
  readonly hints: readonly Illustrated[];
  /** What to say once it is solved. */
  readonly praise: string;
  readonly goal: Goal;
  /** How many cells the player may change. */
  readonly edits: number;
  /** The result that earns a star: this few edits, or for `lasts` this many generations. */
  readonly par?: number;
  /** How many creatures to put at random on the map's `?` cells. */
  readonly deal?: number;
  readonly rows: readonly string[];
  readonly edges: Exclude<Edges, 'none'>;
  readonly rule: string;
}

/** What a map is drawn with. */
export const Mark = {
  empty: '.',
  creature: 'O',
  locked: '-',
  lockedCreature: '#',
  crowned: '@',
  dealt: '?',
} as const;

export function isMarking({ kind }: Goal): boolean {
  return MARKING.some((each) => each === kind);
}

/** "1 edit", "3 edits". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
