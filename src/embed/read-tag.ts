import { Environment, simulationOf } from '../engine/environment.ts';
import { DEFAULT_SPEED } from '../engine/plugins/play-state.ts';
import { defaultSettings } from '../engine/state/options.ts';
import { openingBoard } from '../engine/state/placement.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Snapshot } from '../engine/state/snapshot.ts';
import { parsePattern } from '../formats/parse-pattern.ts';
import { readPlayback } from '../formats/viewer-playback.ts';
import { findWellKnown } from '../formats/well-known.ts';
import type { BoardOptions } from '../interfaces/environment.ts';
import { messageOf } from '../life/arguments.ts';
import type { Pattern } from '../life/cells/pattern.ts';
import { formatCount, LimitError } from '../life/limits.ts';
import { quote } from '../life/quote.ts';
import { boardSize } from '../page/boards.ts';
import { readAddress } from '../workbench/address.ts';
import { centered } from '../workbench/settings/reshape.ts';
import { anySizeSnapshot } from '../workbench/speed/vast.ts';
import type { Plan } from './player.ts';
import { MOST_CELLS, type Tag } from './tag.ts';

const TYPESET =
  'The page has formatted the pattern as Markdown or mathematics, which can change its cells. Put it in a <textarea> inside the tag.';

/** What a tag asks for. */
export interface Wanted extends Plan {
  readonly simulation: Simulation;
  readonly follow: boolean | undefined;
  /** What was wrong, and could be done without. */
  readonly problems: readonly string[];
}

/** Throws if there is no board to show. An attribute wins over the viewer script. */
export function readTag({
  parameters,
  text,
  isTypeset,
}: Pick<Tag, 'parameters' | 'text' | 'isTypeset'>): Wanted {
  const address = readAddress({ search: parameters.toString(), hash: '' });
  const { board, problems } = address;
  if (parameters.has('file') || parameters.has('src'))
    throw new Error('A tag reads no files. Put the pattern between the tags.');
  if (parameters.has('width') || parameters.has('height'))
    problems.push('The width and height of a tag are set in CSS, and those of its board by size="40x30".');
  const hasText = text.trim() !== '';
  if (hasText && address.pattern !== undefined)
    problems.push('The pattern attribute was ignored, since the tag has a pattern as its text.');
  const pattern = hasText ? written(text, isTypeset) : named(address.pattern);
  if (isTypeset) problems.push(TYPESET);
  problems.push(...(pattern?.warnings ?? []));

  const start = boardOf(pattern, board);
  if (boardSize(start) > MOST_CELLS)
    throw new LimitError(`The board is too large to embed: the limit is ${formatCount(MOST_CELLS)} cells.`);
  const simulation = simulationOf(new Environment(1));
  simulation.begin(start);

  const script = readPlayback(text, problems);
  const after = (generations = Infinity): number => start.generation + generations;
  return {
    simulation,
    start: pattern || board.seed !== undefined ? simulation.snapshot() : undefined,
    speed: address.speed ?? script?.speed ?? DEFAULT_SPEED,
    paused: address.paused ?? (script && !script.autostart ? true : undefined),
    stopAt: after(script?.stop),
    loopAt: after(script?.loop),
    mostCells: MOST_CELLS,
    follow: address.follow,
    problems,
  };
}

function boardOf(pattern: Pattern | undefined, options: BoardOptions): Snapshot {
  if (!pattern) return openingBoard(options, defaultSettings());
  const board = anySizeSnapshot(pattern, options, defaultSettings());
  // Only a pattern that names its own grid has a place on one.
  return pattern.rule.includes(':') ? board : centered(board);
}

function written(text: string, isTypeset: boolean): Pattern {
  try {
    return parsePattern(unindented(text));
  } catch (error) {
    throw isTypeset ? new Error(`${TYPESET} ${messageOf(error)}`, { cause: error }) : error;
  }
}

function named(name: string | undefined): Pattern | undefined {
  if (name === undefined) return undefined;
  const entry = findWellKnown(name);
  if (!entry)
    throw new Error(`The library has no pattern ${quote(name)}. Try "glider" or "gosper-glider-gun".`);
  return parsePattern(entry.rle);
}

/** The text without the indent that the page's own layout gave it. Its first line is the one that the tag opens on. */
function unindented(text: string): string {
  const [first, ...rest] = text.trimEnd().split('\n');
  const indent = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return [...(first.trim() ? [first] : []), ...rest.map((line) => line.slice(indent))].join('\n');
}
