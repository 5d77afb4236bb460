import { asGameAside } from '../../ecs/game-code.ts';
import { resumedGenerator } from '../../life/numbers/random.ts';
import { tilesUnder } from '../../ecs/storage/tile-pool.ts';
import { isOnBoard, MAX_POOLED_TILES } from '../../ecs/storage/tiles.ts';
import type { Shape } from '../../ecs/world.ts';
import { readCells, readRows } from '../../formats/save/cell-text.ts';
import { damaged, readSaveText } from '../../formats/save/save-text.ts';
import type { SaveContents, SavedBoard } from '../../formats/save/schema.ts';
import type { Plugin, SavedState } from '../../interfaces/plugin.ts';
import { rowsIn, type Cells } from '../../life/cells/cells.ts';
import { formatCount, LimitError, MAX_BOARD_CELLS } from '../../life/limits.ts';
import { quote } from '../../life/quote.ts';
import { addNewFields, draftOf, notAmong } from '../../data/json.ts';
import { PluginError } from '../../interfaces/errors.ts';
import { defaultSettings, resolveOptions } from '../state/options.ts';
import type { Simulation } from '../state/simulation.ts';
import { blankSnapshot, type Provenance, type Snapshot } from '../state/snapshot.ts';
import { hasShape } from '../state/stage.ts';
import { migrated, needsMigration } from './adapt.ts';
import { Misfit, PartsReader, undeclared } from './game-parts.ts';

/** A save that has been read and checked, but not yet matched with a simulation. */
export interface Save extends SaveContents {
  /** Its board. `snapshotFor` adds what the plugins declared. */
  readonly snapshot: Snapshot;
}

/** Throws an error that says whether a save is too large, from a newer version or damaged. */
export function readSave(input: string | Uint8Array | ArrayBuffer): Save {
  const { contents, isIntact } = readSaveText(input);
  try {
    const snapshot = readState(contents);
    if (!isIntact) throw new Error('Its contents do not match its checksum.');
    return { ...contents, snapshot };
  } catch (error) {
    throw explained(error);
  }
}

function explained(error: unknown): unknown {
  if (error instanceof PluginError) return error;
  if (error instanceof Misfit) return new Error(`This save holds ${error.message}.`);
  if (error instanceof LimitError) return new LimitError(`This save is too large. ${error.message}`);
  return damaged(error);
}

/** A save's state. Throws unless it was made with this simulation's plugins, and holds only what they declare. */
export function snapshotFor(simulation: Simulation, save: Save): Snapshot {
  const own = simulation.plugins;
  const { plugins, pluginVersions } = save;
  const names = own.map(({ name }) => name);
  const missing = plugins.find((name) => !names.includes(name));
  if (missing !== undefined)
    throw new Error(`This save needs the plugin ${quote(missing)}, which is missing.`);
  const extra = names.find((name) => !plugins.includes(name));
  if (extra !== undefined) throw new Error(`This save was made without the plugin "${extra}".`);
  const migrations = own
    .map((plugin) => ({ plugin, from: pluginVersions[plugins.indexOf(plugin.name)] }))
    .filter(({ plugin, from }) => needsMigration(plugin, from));
  try {
    const { start } = save.snapshot;
    const first =
      start && start !== 'now' ? withGame(simulation, start, save.start as SavedBoard, migrations) : start;
    return { ...withGame(simulation, save.snapshot, save.board, migrations), start: first };
  } catch (error) {
    throw explained(error);
  }
}

/** A board, with what the plugins declared on it as today's plugins need it. */
function withGame(
  simulation: Simulation,
  board: Snapshot,
  saved: SavedBoard,
  migrations: readonly { plugin: Plugin<unknown>; from: number }[],
): Snapshot {
  const { generation, absent } = saved;
  const { top, chosen } = draftOf({ values: saved.resources, marks: saved.marks });
  let state = {
    generation,
    resources: top,
    components: saved.components,
    actors: saved.actors,
  } as SavedState;
  if (migrations.length > 0) {
    const withZeros = <Part>(part: Part): Part =>
      JSON.parse(JSON.stringify(part), (_, value) => (value === '-0' ? -0 : value));
    state = { ...state, components: withZeros(state.components), actors: withZeros(state.actors) };
    const { world } = simulation;
    for (const { plugin, from } of migrations)
      state = asGameAside(world, () => migrated(state, plugin, from), resumedGenerator(board.random));
  }

  function fit({ world, resources }: Simulation): Snapshot {
    const reader = new PartsReader(world, migrations.length > 0);
    const columns = reader.columns(state.components, (rle) => onBoard(readRows(rle), board));
    checkRoom(board, [board.cells, ...Array.from(columns.values(), ({ cells }) => cells)]);
    const { states } = world.ownRule ? world.rule : board.rule;
    const tooHigh = rowsIn(board.cells).states?.find((each) => each >= states);
    if (tooHigh)
      throw new Misfit(`cells in state ${tooHigh}, and this version of the game has only ${states} states`);
    const unknown = Object.keys(state.resources).find((name) => !Object.hasOwn(resources.values, name));
    if (unknown !== undefined) throw undeclared(unknown);
    const actors = reader.actors(state.actors);
    const draft = { top: state.resources, chosen };
    // Format 1 does not say what was deleted. There, only a resource's outermost fields count as new, since an inner
    // object is often a set that loses members in play.
    addNewFields(resources.initial, draft, absent ? notAmong(absent) : (path) => path.length === 2);
    const image = resources.imageOf(draft);
    if (image.flaw) throw new Error(`Its resource "${image.flaw.name}" holds ${image.flaw.what}.`);
    return { ...board, columns, actors, resources: image };
  }
  try {
    return fit(simulation);
  } catch (error) {
    // On a board of the save's own size, `setup` may declare something else.
    if (!(error instanceof Misfit) || hasShape(simulation.world, board)) throw error;
    return fit(simulation.copy(blankSnapshot(board)));
  }
}

function readState({ about, board, start }: SaveContents): Snapshot {
  const shared = { board: {}, about };
  const first = start && start !== 'now' ? readBoard(start, { ...shared, start: 'now' }) : start;
  return readBoard(board, { ...shared, start: first });
}

function readBoard(board: SavedBoard, shared: Pick<Provenance, 'board' | 'start' | 'about'>): Snapshot {
  const settings = resolveOptions(board, defaultSettings());
  const cells = onBoard(readCells(board.cells, settings), settings);
  checkRoom(settings, [cells]);
  const { edited, lastEdit, generation, tick, owed, random, nextActor, result } = board;
  const plain = { edited, lastEdit, generation, tick, owed, random, nextActor, result };
  return {
    ...blankSnapshot(settings),
    ...shared,
    ...plain,
    cells,
    speed: board.speed === null ? null : Number(board.speed),
  };
}

function checkRoom({ grid }: Shape, sets: Cells[]): void {
  if (grid.endless && tilesUnder(...sets.map(rowsIn)).size > MAX_POOLED_TILES)
    throw new LimitError(`It needs more than the limit of ${formatCount(MAX_BOARD_CELLS)} cells.`);
}

function onBoard<Given extends Cells>(cells: Given, shape: Shape): Given {
  const box = rowsIn(cells).bounds;
  if (
    box &&
    !(isOnBoard(shape, box.x, box.y) && isOnBoard(shape, box.x + box.width - 1, box.y + box.height - 1))
  )
    throw new Error('It has cells outside its board.');
  return cells;
}
