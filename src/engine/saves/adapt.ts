// Brings a saved board up to date with plugins that have changed since it was saved.
import { guard } from '../plugins/guard.ts';
import { versionOf } from '../plugins/install.ts';
import type { Plugin } from '../plugins/plugin.ts';
import type { Registry } from '../plugins/registry.ts';
import { checkResource } from '../plugins/resources.ts';
import { Board, checked, type SavedBoard } from './schema.ts';

type Fields = Record<string, unknown>;

/** Has a plugin migrate a board from the version that saved it. */
export function migrated(board: SavedBoard, plugin: Plugin<unknown>, from: number): SavedBoard {
  const [name, version] = [plugin.name, versionOf(plugin)];
  if (from > version)
    throw new Error(
      `This save is from version ${from} of the plugin "${name}", and this is version ${version}.`,
    );
  if (from === version || !plugin.migrate) return board;
  return guard(plugin, `migrating a save from its version ${from}`, () => {
    const { generation, resources, components, actors } = structuredClone(board);
    const saved = { generation, resources: resources as Record<string, Fields>, components, actors };
    const changed = plugin.migrate?.(saved, from) ?? saved;
    const result = checked(Board, { ...board, ...changed, generation });
    for (const [resource, value] of Object.entries(result.resources)) checkResource(name, resource, value);
    return result;
  })();
}

/** The paths of the fields that a resource began with and no longer has, since its plugin deleted them. */
export function absentFields({ resources }: Registry, saved: Fields): string[][] {
  return [...resources].flatMap(([name, { initial }]) =>
    lacking(JSON.parse(initial), saved[name], [name]).map(({ path }) => path),
  );
}

/** Gives each field that a saved resource lacks its initial value, unless it was absent on purpose. */
export function withNewFields({ resources }: Registry, board: SavedBoard): SavedBoard {
  const saved = structuredClone(board.resources);
  const absent = new Set(board.absent?.map((path) => JSON.stringify(path)));
  for (const [name, { initial }] of resources) {
    if (!Object.hasOwn(saved, name)) continue;
    for (const { path, from, value } of lacking(JSON.parse(initial), saved[name], [name])) {
      // Format 1 does not say what was deleted. There, only a resource's outermost fields count as new, since an inner
      // object is often a set that loses members in play.
      const isNew = board.absent === null ? path.length === 2 : !absent.has(JSON.stringify(path));
      if (isNew) Reflect.defineProperty(from, path[path.length - 1], { value, enumerable: true });
    }
  }
  return { ...board, resources: saved };
}

/** The fields of `initial`, at any depth outside arrays, that `saved` does not have. */
function lacking(
  initial: unknown,
  saved: unknown,
  path: string[],
): { path: string[]; from: Fields; value: unknown }[] {
  if (!hasFields(initial) || !hasFields(saved)) return [];
  return Object.entries(initial).flatMap(([field, value]) =>
    Object.hasOwn(saved, field)
      ? lacking(value, saved[field], [...path, field])
      : { path: [...path, field], from: saved, value },
  );
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
