import type { CellSet, Point } from '../life/cells/cell-set.ts';
import { formatCount, LimitError, MAX_COORDINATE, MAX_GENERATION, tooLarge } from '../life/limits.ts';
import { hasHistoryStates, parseGrid, parseRule } from '../life/rules/parse-rule.ts';
import { Pattern } from '../life/cells/pattern.ts';
import { Quadtree } from '../life/cells/quadtree.ts';
import { rowsOf } from '../life/cells/tree-rows.ts';
import { printable, quote } from '../life/quote.ts';
import { cornerOf, type Grid } from '../life/rules/grid.ts';
import { formatRule, LIFE, type Rule } from '../life/rules/rule.ts';
import { FarCells } from './far-cells.ts';
import type { Lines } from './lines.ts';
import { atLine } from './messages.ts';

/** Far more than anyone writes, and little enough to keep and to show. */
const MOST_NOTE_CHARACTERS = 1_000_000;

/** The state that LifeHistory has for a wall. */
const WALL = 6;

/** How a comment may give a rule: after the word, or in a way that prose does not, as in `b36/s23`, `b36s23` or `HighLife`. */
const LABELED_RULE = /\brule *[:=] *(\S*[^\s.,;])/i;
const BARE_RULE = /\b(?:[BS]\d[\w-]{0,80}\/[BS][\w/-]*|B\d+S\d+\b|\w+life\b)/gi;

export interface RuleChoices {
  /** A rule to use in place of the file's. The file's grid stays unless this names one too. */
  readonly override?: string;
  /** A plugin's own rule, which the file may name. */
  readonly own?: Rule;
}

/** A pattern while it is being read. Each format's reader fills one in. */
export class Draft {
  readonly cells = new FarCells();
  /** The cells, for a format that gives them as a tree. */
  tree: Quadtree | null = null;
  /** How far to move the cells, for formats whose size is known only once they are read. */
  shift: Point = { x: 0, y: 0 };
  grid: Grid | null = null;
  /** Whether the file is written with LifeHistory's states. */
  history = false;
  generation = 0;
  name: string | undefined;
  author: string | undefined;
  readonly comments: string[] = [];
  readonly #warnings = new Map<string, string>();
  readonly #lines: Lines;
  readonly #override: string | undefined;
  readonly #own: Rule | undefined;
  #noteCharacters = 0;
  #rule = LIFE;
  #fileRule: string | undefined;
  #mentionedRule: string | undefined;

  constructor(lines: Lines, { override, own }: RuleChoices = {}) {
    this.#own = own;
    this.#lines = lines;
    this.#override = override;
    if (override !== undefined) ({ rule: this.#rule, grid: this.grid } = parseRule(override));
  }

  get states(): number {
    return this.#rule.states;
  }

  /** Takes the rule that the file names. If it names two, the later one holds. */
  setRule(text: string): void {
    if (text.split(':')[0].toLowerCase() === this.#own?.spelling.toLowerCase()) {
      [this.#rule, this.grid] = [this.#own, parseGrid(text)];
    } else if (this.#override === undefined) {
      ({ rule: this.#rule, grid: this.grid } = parseRule(text));
      if (this.#fileRule !== undefined && canonical(this.#fileRule) !== canonical(text)) {
        this.warn('The file names more than one rule, and the last was used.');
      }
    } else if (!this.#override.includes(':')) {
      this.grid = parseGrid(text);
    }
    this.#fileRule = text;
    this.history = hasHistoryStates(text);
  }

  /** The state to keep for one that the file has. A rule such as LifeHistory keeps only whether it is odd. */
  stateFor(written: number): number {
    if (this.history && written === WALL)
      this.warn('Walls (state F) were read as dead cells, so the pattern may evolve differently.');
    if (this.history) return written % 2;
    if (written < this.states) return written;
    throw this.#lines.error(
      `The cells use the state ${written}, but the rule has only ${this.states} states, from 0.`,
    );
  }

  setGeneration(text: string): void {
    const digits = text.replaceAll(',', '');
    if (!/^\d+$/.test(digits))
      throw this.#lines.error(`The generation ${quote(text)} is not a whole number.`);
    this.generation = Number(digits);
    if (this.generation > MAX_GENERATION)
      throw new LimitError(`The generation is too large: the limit is ${formatCount(MAX_GENERATION)}.`);
  }

  /** Keeps a line that starts with `#` or `!` as the name, the author or a comment. */
  addNote(line: string): void {
    if (!this.#hasRoomFor(line)) return;
    const marker = /^(#[NOCD](?=\s|$)|[#!])\s?/i.exec(line)?.[0] ?? '';
    const text = printable(line.slice(marker.length));
    const letter = marker.trim().toUpperCase();
    const label = letter === '#C' ? null : /^ *(name|author) *:/i.exec(text);
    const field = label?.[1].toLowerCase();
    const value = text.slice(label?.[0].length ?? 0).trim();
    if (!this.name && (letter === '#N' || field === 'name')) this.name = value || undefined;
    else if (!this.author && (letter === '#O' || field === 'author')) this.author = value || undefined;
    else this.comments.push(text);
    this.#mentionedRule ??= otherRuleIn(line);
  }

  /** Takes unmarked text above the pattern. Under a comment it is more of that comment; a title is left out. */
  addStrayText(line: string): void {
    if (!this.#hasRoomFor(line)) return;
    if (this.name || this.comments.length > 0) this.comments.push(printable(line));
    this.#mentionedRule ??= otherRuleIn(line);
  }

  /** Warns about the line last read. A warning that recurs is given once. */
  warn(message: string): void {
    if (!this.#warnings.has(message)) this.#warnings.set(message, atLine(this.#lines.number, message));
  }

  /** Warns about the file as a whole. */
  warnOfFile(message: string): void {
    this.#warnings.set(message, message);
  }

  /** Where a box with no position starts. As in Golly, it is centered on a grid, or put in the corner of one too small. */
  cornerFor(width: number, height: number): Point {
    const { grid } = this;
    if (!grid) return { x: 0, y: 0 };
    const fits = width > 0 && height > 0 && width <= grid.width && height <= grid.height;
    return cornerOf(fits ? { width, height } : grid);
  }

  toPattern(): Pattern {
    const { grid, generation, name, author, comments } = this;
    const rule = formatRule(this.#rule, grid);
    const all = this.#allCells();
    const kept = grid ? all.clip(grid.areaInPattern) : all;
    const dropped = all.population - kept.population;
    if (grid && dropped > 0) {
      const count = dropped === 1 ? '1 cell was' : `${formatCount(dropped)} cells were`;
      this.warnOfFile(`${count} outside the ${grid.size} grid, and dropped.`);
    }
    const mentioned = (this.#override ?? this.#fileRule) === undefined ? this.#mentionedRule : undefined;
    if (mentioned !== undefined) {
      this.warnOfFile(`The text mentions the rule ${quote(mentioned)}, but sets none, so ${rule} was used.`);
    }
    const warnings = [...this.#warnings.values()];
    // Only the tile kernel and entities run a grid, and both take rows.
    const cells = grid && kept instanceof Quadtree ? rowsOf(kept) : kept;
    return new Pattern(cells, { rule, states: this.states, generation, name, author, comments, warnings });
  }

  #allCells(): CellSet | Quadtree {
    const near = this.cells.build().translate(this.shift.x, this.shift.y);
    const far = this.cells.treeWith(near);
    if (far && this.states > 2)
      throw tooLarge(`for coordinates is ±${formatCount(MAX_COORDINATE)} with more than two states`);
    return this.tree ?? far ?? near;
  }

  #hasRoomFor(note: string): boolean {
    if (this.#noteCharacters > MOST_NOTE_CHARACTERS) return false;
    this.#noteCharacters += note.length;
    if (this.#noteCharacters <= MOST_NOTE_CHARACTERS) return true;
    this.warn(
      `The comments pass ${formatCount(MOST_NOTE_CHARACTERS)} characters, and the rest were left out.`,
    );
    return false;
  }
}

/** The first rule other than Life that a comment mentions. */
function otherRuleIn(comment: string): string | undefined {
  const bare = comment.match(BARE_RULE)?.filter(canonical) ?? [];
  return [LABELED_RULE.exec(comment)?.[1], ...bare].find((text) => text && canonical(text) !== LIFE.spelling);
}

/** A rule's canonical spelling, if it can be read. */
function canonical(text: string): string | undefined {
  try {
    const { rule, grid } = parseRule(text);
    return formatRule(rule, grid);
  } catch {
    return undefined;
  }
}
