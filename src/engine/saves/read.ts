import * as v from 'valibot';
import { tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES } from '../../ecs/storage/tiles.ts';
import { formatPattern } from '../../formats/format-pattern.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { formatCount, LimitError, MAX_BOARD_CELLS, MAX_FILE_BYTES } from '../../life/limits.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import type { Declarations } from '../plugins/registry.ts';
import { messageOf } from '../errors.ts';
import { defaultSettings, resolveOptions } from '../state/options.ts';
import {
  checksumOf,
  HeaderSchema,
  SAVE_VERSION,
  SaveSchema,
  type SavedBoard,
  type SavedValue,
} from './schema.ts';
import type { Snapshot } from '../state/snapshot.ts';

/** A save that has been read and checked, but not yet matched with an environment. */
export interface Save {
  readonly plugins: readonly string[];
  readonly snapshot: Snapshot;
}

export function writeSave({ plugins, snapshot }: Save): string {
  const { start } = snapshot;
  const body = {
    plugins,
    board: writeBoard(snapshot),
    start: start && start !== 'now' ? writeBoard(start) : start,
  };
  const text = JSON.stringify({
    format: 'lifefield',
    version: SAVE_VERSION,
    ...body,
    checksum: checksumOf(body),
  });
  checkLength(text);
  return text;
}

/** Throws an error that says whether the text is too large, from a newer version or damaged. */
export function readSave(text: string): Save {
  checkLength(text);
  const header = v.safeParse(HeaderSchema, parseJson(text));
  if (!header.success) throw new Error('This is not a Lifefield save, or its beginning is damaged.');
  if (header.output.version > SAVE_VERSION) {
    throw new Error(
      `This save is from a newer version of Lifefield (format ${header.output.version}). Update to open it.`,
    );
  }
  try {
    const parsed = v.safeParse(SaveSchema, header.output, { abortEarly: true });
    if (!parsed.success) throw new Error(`Its "${v.getDotPath(parsed.issues[0])}" is missing or wrong.`);
    const { plugins, board, start, checksum } = parsed.output;
    const snapshot = readBoard(board, start && start !== 'now' ? readBoard(start, 'now') : start);
    if (checksum !== checksumOf(header.output)) throw new Error('Its contents do not match its checksum.');
    return { plugins, snapshot };
  } catch (error) {
    if (error instanceof LimitError) throw new LimitError(`This save is too large. ${error.message}`);
    throw new Error(`This save is damaged. ${messageOf(error)}`, { cause: error });
  }
}

/** Throws unless a save was made with these plugins, and holds only what they declare. */
export function checkPlugins(
  { plugins, snapshot }: Save,
  names: readonly string[],
  declared: Declarations,
): void {
  const missing = plugins.find((name) => !names.includes(name));
  if (missing !== undefined) throw new Error(`This save needs the plugin "${missing}", which is missing.`);
  const extra = names.find((name) => !plugins.includes(name));
  if (extra !== undefined) throw new Error(`This save was made without the plugin "${extra}".`);
  const unknown = [
    ...[...snapshot.columns.keys()].filter((name) => !declared.cellComponents.has(name)),
    ...[...snapshot.resources.keys()].filter((name) => !declared.resources.has(name)),
    ...snapshot.actors
      .flatMap(({ kinds }) => Object.keys(kinds))
      .filter((name) => !declared.actorKinds.has(name)),
  ];
  if (unknown.length > 0) {
    throw new Error(
      `This save holds "${unknown[0]}", which this version of ${names.join(' and ')} does not declare.`,
    );
  }
}

function checkLength(text: string): void {
  if (text.length > MAX_FILE_BYTES) throw new LimitError('This save is too large: the limit is 64 MB.');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Error('This save is damaged or cut short: it is not whole JSON.');
  }
}

function writeBoard(snapshot: Snapshot): SavedBoard {
  const { width, height, edges, seed, density, edited, generation, result } = snapshot;
  const writeCells = (cells: CellSet): string => formatPattern(new Pattern(cells), 'rle');
  const writeValue = (value: number): SavedValue =>
    Number.isFinite(value) ? value : (String(value) as SavedValue);
  return {
    width,
    height,
    edges,
    rule: formatRule(snapshot.rule),
    seed,
    density,
    edited,
    generation,
    random: [...snapshot.random],
    cells: writeCells(snapshot.cells),
    components: Object.fromEntries(
      Array.from(snapshot.columns, ([name, { cells, values }]) => [
        name,
        { cells: writeCells(cells), values: Array.from(values, writeValue) },
      ]),
    ),
    actors: snapshot.actors.map((actor) => ({ ...actor, kinds: mapFields(actor.kinds, writeValue) })),
    resources: Object.fromEntries(Array.from(snapshot.resources, ([name, json]) => [name, JSON.parse(json)])),
    result,
  };
}

function readBoard(board: SavedBoard, start: Snapshot['start']): Snapshot {
  const settings = resolveOptions(board, defaultSettings());
  const readCells = (rle: string): CellSet => {
    const { cellSet, bounds: box } = parsePattern(rle);
    if (
      box &&
      !(
        isOnBoard(settings, box.x, box.y) &&
        isOnBoard(settings, box.x + box.width - 1, box.y + box.height - 1)
      )
    ) {
      throw new Error('It has cells outside its board.');
    }
    return cellSet;
  };
  const cells = readCells(board.cells);
  const columns = Object.entries(board.components).map(([name, component]) => {
    const packed = { cells: readCells(component.cells), values: Float64Array.from(component.values, Number) };
    if (packed.cells.population !== packed.values.length)
      throw new Error(`The values of "${name}" are incomplete.`);
    return [name, packed] as const;
  });
  if (
    board.edges === 'none' &&
    tilesUnder(cells, ...columns.map(([, packed]) => packed.cells)).size > MAX_POOLED_TILES
  ) {
    throw new LimitError(`It needs more than the limit of ${formatCount(MAX_BOARD_CELLS)} cells.`);
  }
  if (new Set(board.actors.map(({ id }) => id)).size < board.actors.length)
    throw new Error('Two actors share an id.');
  return {
    ...settings,
    edited: board.edited,
    start,
    generation: board.generation,
    random: board.random,
    cells,
    columns: new Map(columns),
    actors: board.actors.map((actor) => ({ ...actor, kinds: mapFields(actor.kinds, Number) })),
    resources: new Map(Object.entries(board.resources).map(([name, value]) => [name, JSON.stringify(value)])),
    result: board.result,
  };
}

type Kinds<T> = Record<string, Record<string, T>>;

function mapFields<From, To>(kinds: Kinds<From>, change: (value: From) => To): Kinds<To> {
  return Object.fromEntries(
    Object.entries(kinds).map(([kind, fields]) => [
      kind,
      Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, change(value)])),
    ]),
  );
}
