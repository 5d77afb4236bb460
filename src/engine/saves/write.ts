import { formatPattern } from '../../formats/format-pattern.ts';
import type { CellSet } from '../../life/cells/cell-set.ts';
import { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import { checkResources } from '../plugins/resources.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues, type Snapshot } from '../state/snapshot.ts';
import { checkSaveLength, checksumOf, SAVE_VERSION, type WrittenBoard, type WrittenValue } from './schema.ts';

export function writeSave(simulation: Simulation): string {
  // A program can reach a resource from outside its plugin, where nothing else checks it.
  if (!simulation.inPlugin) checkResources(simulation.registry);
  const snapshot = simulation.snapshot();
  const { start, about } = snapshot;
  const save = {
    format: 'lifefield',
    version: SAVE_VERSION,
    plugins: simulation.plugins.map(({ name }) => name),
    about,
    board: writeBoard(snapshot),
    start: start && start !== 'now' ? writeBoard(start) : start,
  };
  const text = JSON.stringify({ ...save, checksum: checksumOf(save) });
  checkSaveLength(text.length);
  return text;
}

function writeBoard(snapshot: Snapshot): WrittenBoard {
  const { width, height, edges, seed, density, edited, generation, nextActor, result } = snapshot;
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
    components: writeNamed(snapshot.columns, ({ cells, values }) => ({
      cells: writeCells(cells),
      values: Array.from(values, writeValue),
    })),
    actors: snapshot.actors.map((actor) => ({
      ...actor,
      kinds: writeNamed(actor.kinds, (fields) => writeNamed(fields, writeValue)),
    })),
    nextActor,
    resources: writeNamed(snapshot.resources, (json) => JSON.parse(json)),
    result,
  };
}

function writeNamed<From, To>(
  named: ReadonlyMap<string, From>,
  write: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(mapValues(named, write));
}

function writeCells(cells: CellSet): string {
  return formatPattern(new Pattern(cells), 'rle');
}

function writeValue(value: number): WrittenValue {
  return Number.isFinite(value) ? value : (String(value) as WrittenValue);
}
