// Brings a saved board up to date with plugins that have changed since it was saved.
import { checked, GameParts } from '../../formats/save/schema.ts';
import type { Plugin, SavedState } from '../../interfaces/plugin.ts';
import { isObject } from '../../life/arguments.ts';
import { checkImage, imageOf, stillHolds } from '../../data/image.ts';
import { guard } from '../plugins/guard.ts';

const PARTS = ['resources', 'components', 'actors'] as const;

/** Whether a plugin has to migrate a save of some version. Throws if that is a later one. */
export function needsMigration(plugin: Plugin<unknown>, from: number): boolean {
  const { name, version = 1 } = plugin;
  if (from > version)
    throw new Error(
      `This save is from version ${from} of the plugin "${name}", and this is version ${version}.`,
    );
  return from < version && plugin.migrate !== undefined;
}

/** Has a plugin migrate a state from the version that saved it. It may change `saved`. */
export function migrated(saved: SavedState, plugin: Plugin<unknown>, from: number): SavedState {
  return guard(plugin, `migrating a save from its version ${from}`, () => {
    const before = imageOf({ saved });
    const returned: unknown = plugin.migrate?.(saved, from);
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new Error('migrate cannot be async, since a save is loaded at once.');
    }
    // An arrow function such as `({ resources }) => (resources.state = …)` returns what it assigned.
    const isAnother = isObject(returned) && !imageOf({ saved }).index.has(returned);
    const parts = isAnother ? PARTS.filter((part) => part in returned) : [];
    if (isAnother && parts.length === 0 && before.rows.every(stillHolds))
      throw new Error(
        'migrate must change what it is given, or return an object with resources, components or actors.',
      );
    const result = checked(GameParts, { ...saved, ...(parts.length > 0 && (returned as object)) });
    checkImage(imageOf(result.resources), () => plugin.name);
    return { ...result, generation: saved.generation } as SavedState;
  })();
}
