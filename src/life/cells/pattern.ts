import { refuse } from '../arguments.ts';
import { parseRule } from '../rules/parse-rule.ts';
import { CellSet, checkListable, type Bounds, type Point } from './cell-set.ts';
import { isTree, type Cells } from './cells.ts';
import type { Quadtree } from './quadtree.ts';

/** What a pattern has beside its cells. */
interface PatternDetails {
  readonly rule?: string;
  /** Needed only for a plugin's own rule, whose name does not say. */
  readonly states?: number;
  readonly generation?: number;
  readonly name?: string;
  readonly author?: string;
  readonly comments?: readonly string[];
  readonly warnings?: readonly string[];
}

/** Live cells under a rule, as a file holds them. A pattern never changes. */
export class Pattern {
  /** The canonical rule with its grid, if it has one: `B3/S23` or `B3/S23:T30,20`. */
  readonly rule: string;
  /** The generation that these cells are at. */
  readonly generation: number;
  /** How many states a cell can have: 2, unless the rule has more. */
  readonly states: number;
  /** How many cells are not empty. */
  readonly population: number;
  /** The smallest rectangle around the live cells, or null when there are none. */
  readonly bounds: Bounds | null;
  /** The name that the file gave, if any. */
  readonly name: string | undefined;
  /** The author that the file gave, if any. */
  readonly author: string | undefined;
  /** The file's comment lines, without their markers. */
  readonly comments: readonly string[];
  /** What was ambiguous, cut short or dropped in reading the file. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly held: Cells;
  #rows: CellSet | undefined;

  /** @internal */
  constructor(cells: Cells, details: PatternDetails = {}) {
    this.held = cells;
    this.population = cells.population;
    this.bounds = cells.bounds;
    this.rule = details.rule ?? 'B3/S23';
    this.states = details.states ?? parseRule(this.rule).rule.states;
    this.generation = details.generation ?? 0;
    this.name = details.name;
    this.author = details.author;
    this.comments = details.comments ?? [];
    this.warnings = details.warnings ?? [];
  }

  /** @internal The cells, if they are held as a quadtree. */
  get tree(): Quadtree | null {
    return isTree(this.held) ? this.held : null;
  }

  /** @internal The cells as rows. A tree is expanded on demand, or throws a LimitError if rows cannot hold it. */
  get cellSet(): CellSet {
    return (this.#rows ??= this.held.rows());
  }

  /**
   * Yields the cells that are not empty as `[x, y]`, in reading order, or with more than two states as `[x, y, state]`.
   * A grid has its origin at the center. Throws a RangeError at once if there are more than 20 million.
   */
  cells(): IterableIterator<[number, number] & { readonly 2?: number }> {
    checkListable(this.population);
    return withStates(this);
  }

  /** The pattern turned clockwise by some quarter turns. Its box keeps its top-left corner, and it has no grid. */
  turned(quarterTurnsClockwise: number): Pattern {
    if (!Number.isInteger(quarterTurnsClockwise))
      refuse('number of quarter turns', quarterTurnsClockwise, 'a whole number');
    return moved(this, TURNS[quarterTurnsClockwise & 3]);
  }

  /** The pattern mirrored left to right, in the same box, and with no grid. */
  flipped(): Pattern {
    return moved(this, (x, y) => ({ x: -x, y }));
  }
}

/** @internal */
export function checkPattern(call: string, value: unknown): void {
  if (!(value instanceof Pattern))
    refuse(`pattern for ${call}`, value, 'what parsePattern(text) or toPattern() returns', TypeError);
}

function* withStates(pattern: Pattern): Generator<[number, number]> {
  const states = pattern.tree ? null : pattern.cellSet.states;
  let count = 0;
  for (const cell of pattern.tree?.listed() ?? pattern.cellSet) {
    if (pattern.states > 2) cell.push(states?.[count++] ?? 1);
    yield cell;
  }
}

type Move = (x: number, y: number) => Point;

const TURNS: Move[] = [
  (x, y) => ({ x, y }),
  (x, y) => ({ x: -y, y: x }),
  (x, y) => ({ x: -x, y: -y }),
  (x, y) => ({ x: y, y: -x }),
];

function moved(pattern: Pattern, move: Move): Pattern {
  const { held, bounds, rule } = pattern;
  const { x: left = 0, y: top = 0 } = bounds ?? {};
  const cells = held.rows({ x: left, y: top }).map(move);
  const by = { x: left - (cells.bounds?.x ?? 0), y: top - (cells.bounds?.y ?? 0) };
  const { states, generation, name, author, comments } = pattern;
  return new Pattern(held.like(cells, by), {
    rule: rule.split(':')[0],
    states,
    generation,
    name,
    author,
    comments,
  });
}
