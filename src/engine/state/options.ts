import { MAX_POOLED_TILES, tilesCovering } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import type { BoardOptions } from '../../interfaces/environment.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatCount, LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import { Grid, type Edges } from '../../life/rules/grid.ts';
import { parseGrid, parseRule } from '../../life/rules/parse-rule.ts';
import { formatRule, LIFE, type Rule } from '../../life/rules/rule.ts';

/** Board options that are complete and checked. */
export interface BoardSettings extends Shape {
  readonly rule: Rule;
  readonly seed: number;
  readonly density: number;
}

const SIDES = ['width', 'height'] as const;
const EDGES: readonly Edges[] = ['dead', 'wrap', 'none'];
export const BOARD_LIMIT = `${formatCount(MAX_BOARD_CELLS)} cells (2048 × 2048)`;
export const SEED_COUNT = 2 ** 32;

// A game's code may make an environment, and that must not use up the game's own chance.
const { random } = Math;

export function defaultSettings(): BoardSettings {
  // Six digits at most, so that it is easy to read out.
  const seed = Math.floor(random() * 1_000_000);
  return { ...plainShape('dead', 20, 20), rule: LIFE, seed, density: 0.4 };
}

export function plainShape(edges: Edges, width: number, height: number): Shape {
  return { width, height, edges, grid: Grid.plain(edges, width, height) };
}

/** The shape of a board on a grid. Along a side that has no end, the size is that of `dealt`. */
export function shapeOn(grid: Grid, dealt: { width: number; height: number }): Shape {
  const [width, height] = SIDES.map((side) => (grid[side] === Infinity ? dealt[side] : grid[side]));
  return { width, height, edges: grid.edges, grid };
}

/** The rule as text for an option, an address or a save. It includes the grid only if size and edges cannot describe that. */
export function ruleOption({ rule, grid }: { rule: Rule; grid: Grid }): string {
  return formatRule(rule, grid.isPlain ? null : grid);
}

/** Fills the gaps in `options` from `base`. Throws a RangeError that gives a bad value and what is allowed. */
export function resolveOptions(options: BoardOptions, base: BoardSettings): BoardSettings {
  const { rule, grid } =
    options.rule === undefined ? { rule: base.rule, grid: null } : readRule(options.rule, base);
  if (grid) checkAgreement(options, grid);
  const size = { width: options.width ?? base.width, height: options.height ?? base.height };
  const settings: BoardSettings = {
    ...(grid ? shapeOn(grid, size) : plainShape(options.edges ?? base.edges, size.width, size.height)),
    rule,
    seed: options.seed ?? base.seed,
    density: options.density ?? base.density,
  };
  checkSettings(settings);
  // A Klein bottle or the like is more than its `edges` say, so unless they are given, it keeps its kind in the new size.
  const kept = !grid && !base.grid.isPlain && options.edges === undefined;
  const resized = kept && parseGrid(formatRule(rule) + base.grid.suffixFor(size.width, size.height));
  return resized ? { ...settings, ...shapeOn(resized, size) } : settings;
}

/** A rule and its grid. A plugin's own rule is known only by its name, and is the one in `base`. */
export function readRule(text: string, base: BoardSettings): ReturnType<typeof parseRule> {
  if (typeof text !== 'string') refuse('rule', text, 'text such as "B3/S23"');
  const isOwn = text.split(':')[0] === base.rule.spelling;
  return isOwn ? { rule: base.rule, grid: parseGrid(text) } : parseRule(text);
}

function checkAgreement(options: BoardOptions, grid: Grid): void {
  for (const name of ['width', 'height', 'edges'] as const) {
    if (options[name] === undefined || options[name] === grid[name] || grid[name] === Infinity) continue;
    throw new RangeError(
      `The rule "${options.rule}" sets the ${name} to ${grid[name]}, not ${options[name]}.`,
    );
  }
}

function checkSettings({ width, height, edges, grid, seed, density }: BoardSettings): void {
  if (!Number.isInteger(width) || width < 1) refuse('width', width, 'a whole number, 1 or more');
  if (!Number.isInteger(height) || height < 1) refuse('height', height, 'a whole number, 1 or more');
  if (!EDGES.includes(edges)) refuse('edges', edges, 'dead, wrap or none');
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEED_COUNT) {
    refuse('seed', seed, `a whole number from 0 to ${SEED_COUNT - 1}`);
  }
  if (typeof density !== 'number' || !(density >= 0 && density <= 1))
    refuse('density', density, 'from 0 to 1');
  if (width * height > MAX_BOARD_CELLS || (grid.endless && tilesCovering(width, height) > MAX_POOLED_TILES)) {
    throw new LimitError(`A board of ${width} × ${height} is too large: the limit is ${BOARD_LIMIT}.`);
  }
}

const BOARD_OPTIONS = ['width', 'height', 'edges', 'rule', 'seed', 'density', 'pattern'];

/** Throws for whatever a call that takes board options would ignore. `extra` is an argument after them. */
export function checkBoardOptions(call: string, options: unknown, extra?: unknown, ...more: string[]): void {
  const known = [...BOARD_OPTIONS, ...more];
  const advice =
    options instanceof Pattern
      ? 'Use Environment.fromPattern(pattern).'
      : `It takes one object, such as { width: 50, height: 30 }, with any of ${known.join(', ')}.`;
  checkOptions(call, options, options instanceof Pattern ? [] : known, advice);
  if (extra !== undefined) throw new TypeError(`${call} does not take a second argument. ${advice}`);
}
