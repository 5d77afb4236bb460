import * as v from 'valibot';
import { tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import { bytesOf, textOf } from '../../formats/decode.ts';
import { parsePattern } from '../../formats/parse-pattern.ts';
import { refuse } from '../../life/arguments.ts';
import { CellSet } from '../../life/cells/cell-set.ts';
import { treeOf } from '../../life/cells/pattern.ts';
import { formatCount, LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import { messageOf } from '../errors.ts';
import { defaultSettings, resolveOptions, suitsTree } from '../state/options.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues, type Provenance, type Snapshot } from '../state/snapshot.ts';
import { migrated, withNewFields } from './adapt.ts';
import { migrate } from './migrate.ts';
import {
  checkSaveLength,
  checksumOf,
  Header,
  SAVE_VERSION,
  type SaveContents,
  type SavedBoard,
} from './schema.ts';

/** A save that has been read and checked, but not yet matched with a simulation. */
export interface Save extends SaveContents {
  /** Its state as it was saved. `snapshotFor` gives it as today's plugins need it. */
  readonly snapshot: Snapshot;
}

/** Throws an error that says whether a save is too large, from a newer version or damaged. */
export function readSave(input: string | Uint8Array | ArrayBuffer): Save {
  const header = v.safeParse(Header, parseJson(saveText(input)));
  if (!header.success) throw new Error('This is not a Lifefield save, or its beginning is damaged.');
  if (header.output.version > SAVE_VERSION) {
    throw new Error(
      `This save is from a newer version of Lifefield (format ${header.output.version}). Update to open it.`,
    );
  }
  try {
    const contents = migrate(header.output);
    const snapshot = readState(contents);
    if (header.output.checksum !== checksumOf(header.output))
      throw new Error('Its contents do not match its checksum.');
    return { ...contents, snapshot };
  } catch (error) {
    if (error instanceof LimitError) throw new LimitError(`This save is too large. ${error.message}`);
    throw new Error(`This save is damaged. ${messageOf(error)}`, { cause: error });
  }
}

/** A save's state. Throws unless it was made with this simulation's plugins, and holds only what they declare. */
export function snapshotFor({ plugins: own, registry }: Simulation, save: Save): Snapshot {
  const { plugins, pluginVersions } = save;
  const names = own.map(({ name }) => name);
  const missing = plugins.find((name) => !names.includes(name));
  if (missing !== undefined) throw new Error(`This save needs the plugin "${missing}", which is missing.`);
  const extra = names.find((name) => !plugins.includes(name));
  if (extra !== undefined) throw new Error(`This save was made without the plugin "${extra}".`);
  const adapt = (saved: SavedBoard): SavedBoard =>
    withNewFields(
      registry,
      own.reduce(
        (board, plugin) => migrated(board, plugin, pluginVersions[plugins.indexOf(plugin.name)]),
        saved,
      ),
    );
  const snapshot = own.length > 0 ? readState(save, adapt) : save.snapshot;
  const unknown = [
    ...[...snapshot.columns.keys()].filter((name) => !registry.cellComponents.has(name)),
    ...[...snapshot.resources.keys()].filter((name) => !registry.resources.has(name)),
    ...snapshot.actors
      .flatMap(({ kinds }) => [...kinds.keys()])
      .filter((name) => !registry.actorKinds.has(name)),
  ];
  if (unknown.length > 0) {
    throw new Error(
      `This save holds "${unknown[0]}", which this version of ${names.join(' and ')} does not declare.`,
    );
  }
  return snapshot;
}

function saveText(input: unknown): string {
  const save =
    typeof input === 'string'
      ? input
      : (bytesOf(input) ?? refuse('save', input, 'the text that save() returned, or its bytes', TypeError));
  checkSaveLength(save.length);
  return typeof save === 'string' ? save : textOf(save);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Error('This save is damaged or cut short: it is not whole JSON.');
  }
}

function readState({ about, board, start }: SaveContents, adapt = (saved: SavedBoard) => saved): Snapshot {
  const shared = { board: {}, about };
  const first = start && start !== 'now' ? readBoard(adapt(start), { ...shared, start: 'now' }) : start;
  return readBoard(adapt(board), { ...shared, start: first });
}

function readBoard(board: SavedBoard, shared: Pick<Provenance, 'board' | 'start' | 'about'>): Snapshot {
  const settings = resolveOptions(board, defaultSettings());
  const tree =
    board.cells.startsWith('[M2]') && suitsTree(settings) ? treeOf(parsePattern(board.cells)) : undefined;
  const cells = tree ? new CellSet() : readCells(board.cells, settings);
  const columns = mapValues(Object.entries(board.components), (component, name) => {
    const packed = {
      cells: readCells(component.cells, settings),
      values: Float64Array.from(component.values, Number),
    };
    if (packed.cells.population !== packed.values.length)
      throw new Error(`The values of "${name}" are incomplete.`);
    return packed;
  });
  const marked = Array.from(columns.values(), (packed) => packed.cells);
  if (settings.grid.endless && tilesUnder(cells, ...marked).size > MAX_POOLED_TILES)
    throw new LimitError(`It needs more than the limit of ${formatCount(MAX_BOARD_CELLS)} cells.`);
  if (new Set(board.actors.map(({ id }) => id)).size < board.actors.length)
    throw new Error('Two actors share an id.');
  const actors = board.actors.map((actor) => ({
    ...actor,
    kinds: mapValues(Object.entries(actor.kinds), (fields) => mapValues(Object.entries(fields), Number)),
  }));
  const resources = mapValues(Object.entries(board.resources), (value) => JSON.stringify(value));
  return {
    ...settings,
    ...shared,
    edited: board.edited,
    lastEdit: board.lastEdit,
    generation: board.generation,
    tick: board.tick,
    speed: board.speed === null ? null : Number(board.speed),
    owed: board.owed,
    random: board.random,
    cells,
    tree,
    columns,
    actors,
    nextActor: board.nextActor,
    resources,
    result: board.result,
  };
}

function readCells(rle: string, shape: Shape): CellSet {
  const { cellSet, bounds: box } = parsePattern(rle);
  if (
    box &&
    !(isOnBoard(shape, box.x, box.y) && isOnBoard(shape, box.x + box.width - 1, box.y + box.height - 1))
  )
    throw new Error('It has cells outside its board.');
  return cellSet;
}
