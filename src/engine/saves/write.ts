import { formatPattern } from '../../formats/format-pattern.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { LIFE, MAX_STATES } from '../../life/rules/rule.ts';
import { versionOf } from '../plugins/install.ts';
import type { Registry } from '../plugins/registry.ts';
import { checkResources } from '../plugins/resources.ts';
import { ruleOption } from '../state/options.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues, type Snapshot } from '../state/snapshot.ts';
import { absentFields } from './adapt.ts';
import { checkSaveLength, checksumOf, SAVE_VERSION, type SavedBoard, type SavedValue } from './schema.ts';

/** A state as text, by default the present one. */
export function writeSave(simulation: Simulation, state?: Snapshot): string {
  const { plugins, registry } = simulation;
  // A program can reach a resource from outside its plugin, where nothing else checks it.
  if (!simulation.inPlugin) checkResources(registry);
  const snapshot = state ?? simulation.snapshot();
  const { start, about } = snapshot;
  const save = {
    format: 'lifefield',
    version: SAVE_VERSION,
    plugins: plugins.map(({ name }) => name),
    pluginVersions: plugins.map(versionOf),
    about,
    board: writeBoard(snapshot, registry),
    start: start && start !== 'now' ? writeBoard(start, registry) : start,
  };
  const text = JSON.stringify({ ...save, checksum: checksumOf(save) });
  checkSaveLength(text.length);
  return text;
}

function writeBoard(snapshot: Snapshot, registry: Registry): SavedBoard {
  const resources = writeNamed(snapshot.resources, (json) => JSON.parse(json));
  return {
    width: snapshot.width,
    height: snapshot.height,
    edges: snapshot.edges,
    // A plugin's own rule, which has no table, is saved as Life. The plugin sets it again on loading.
    rule: ruleOption(snapshot.rule.table === '' ? { ...snapshot, rule: LIFE } : snapshot),
    seed: snapshot.seed,
    density: snapshot.density,
    edited: snapshot.edited,
    lastEdit: snapshot.lastEdit,
    generation: snapshot.generation,
    tick: snapshot.tick,
    speed: snapshot.speed === Infinity ? 'Infinity' : snapshot.speed,
    owed: snapshot.owed,
    random: [...snapshot.random],
    cells: snapshot.tree ? formatPattern(new Pattern(snapshot.tree), 'mc') : writeCells(snapshot.cells),
    components: writeNamed(snapshot.columns, ({ cells, values }) => ({
      cells: writeCells(cells),
      values: Array.from(values, writeValue),
    })),
    actors: snapshot.actors.map((actor) => ({
      ...actor,
      kinds: writeNamed(actor.kinds, (fields) => writeNamed(fields, writeValue)),
    })),
    nextActor: snapshot.nextActor,
    resources,
    absent: absentFields(registry, resources),
    result: snapshot.result,
  };
}

function writeNamed<From, To>(
  named: ReadonlyMap<string, From>,
  write: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(mapValues(named, write));
}

function writeCells(cells: CellSet): string {
  // The rule here only makes the RLE spell out states. The board's real rule is saved apart.
  return formatPattern(new Pattern(cells, cells.states ? { rule: `//${MAX_STATES}` } : {}), 'rle');
}

function writeValue(value: number): SavedValue {
  return Number.isFinite(value) ? value : (String(value) as SavedValue);
}
