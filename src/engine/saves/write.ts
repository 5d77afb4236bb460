import { idsIn, type ActorTable } from '../../ecs/storage/actor-table.ts';
import { writeCells } from '../../formats/save/cell-text.ts';
import { writeSaveText } from '../../formats/save/save-text.ts';
import type { SaveContents, SavedActor, SavedBoard, SavedValue } from '../../formats/save/schema.ts';
import { LIFE } from '../../life/rules/rule.ts';
import type { Fields } from '../../data/image.ts';
import { absentFields, writeImage } from '../../data/json.ts';
import { ruleOption } from '../state/options.ts';
import type { Simulation } from '../state/simulation.ts';
import { mapValues, type Snapshot } from '../state/snapshot.ts';

/** A state as text, by default the present one. */
export function writeSave(simulation: Simulation, state?: Snapshot, more?: Partial<SaveContents>): string {
  const { plugins, resources } = simulation;
  const snapshot = state ?? simulation.snapshot();
  const { start, about } = snapshot;
  // A program can reach a resource from outside its plugin, where nothing else checks it.
  for (const each of [snapshot, start]) if (each && each !== 'now') resources.check(each.resources);
  const { initial } = resources;
  return writeSaveText({
    plugins: plugins.map(({ name }) => name),
    pluginVersions: plugins.map(({ version = 1 }) => version),
    about: about as SaveContents['about'],
    board: writeBoard(snapshot, initial),
    start: start && start !== 'now' ? writeBoard(start, initial) : start,
    ...more,
  });
}

export function writeBoard(snapshot: Snapshot, initial: Fields): SavedBoard {
  const { values: resources, marks } = writeImage(snapshot.resources);
  const { width, height, edges, seed, density, edited, lastEdit } = snapshot;
  const { generation, tick, nextActor, owed, result } = snapshot;
  const plain = { width, height, edges, seed, density, edited, lastEdit, generation, tick, owed, nextActor };
  return {
    ...plain,
    // A plugin's own rule, which has no table, is saved as Life. The plugin sets it again on loading.
    rule: ruleOption(snapshot.rule.table === '' ? { ...snapshot, rule: LIFE } : snapshot),
    speed: snapshot.speed === Infinity ? 'Infinity' : snapshot.speed,
    random: [...snapshot.random],
    cells: writeCells(snapshot.cells),
    components: writeNamed(snapshot.columns, ({ cells, values }) => ({
      cells: writeCells(cells),
      values: Array.from(values, writeValue),
    })),
    actors: writeActors(snapshot.actors),
    resources,
    marks,
    absent: absentFields(initial, snapshot.resources),
    result,
  };
}

function writeActors(table: ActorTable): SavedActor[] {
  return idsIn(table).map((id, row) => {
    const [kinds, left] = [new Map<string, object>(), new Map<string, object>()];
    for (const [name, { has, fields }] of table.components) {
      if (has[row] || [...fields.values()].some((column) => !Object.is(column[row], 0)))
        (has[row] ? kinds : left).set(
          name,
          writeNamed(fields, (column) => writeValue(column[row])),
        );
    }
    const relations = [...table.relations].flatMap(([name, targets]) =>
      targets.has(id) ? [[name, targets.get(id)]] : [],
    );
    return {
      id,
      x: table.x[row],
      y: table.y[row],
      kinds: Object.fromEntries(kinds),
      ...(left.size > 0 && { left: Object.fromEntries(left) }),
      ...(relations.length > 0 && { relations: Object.fromEntries(relations) }),
    } as SavedActor;
  });
}

function writeNamed<From, To>(
  named: ReadonlyMap<string, From>,
  write: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(mapValues(named, write));
}

function writeValue(value: number): SavedValue {
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : (String(value) as SavedValue);
}
