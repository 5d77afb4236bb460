// Resources are kept as JSON, so that an undo and a load bring back exactly the same thing.
import type { Declarations } from './registry.ts';
import { PluginError } from '../errors.ts';

/** Throws where JSON would silently lose something, such as a Map or Infinity. */
export function checkResource(plugin: string, name: string, value: object): void {
  const problem = findNonJson(value);
  if (!problem) return;
  throw new PluginError(
    `The plugin "${plugin}" put ${problem} in the resource "${name}", which can hold only plain JSON data.`,
  );
}

export function checkResources({ resources }: Declarations): void {
  for (const [name, { plugin, value }] of resources) checkResource(plugin, name, value);
}

function findNonJson(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean')
    return undefined;
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (!Array.isArray(value) && (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype) {
    return `a ${value.constructor.name}`;
  }
  for (const part of Object.values(value)) {
    const problem = findNonJson(part);
    if (problem) return problem;
  }
  return undefined;
}

/** Changes a resource in place, since its plugin holds on to the object. */
export function fillFromJson(resource: object, json: string): void {
  if (Array.isArray(resource)) resource.length = 0;
  else for (const key of Object.keys(resource)) Reflect.deleteProperty(resource, key);
  for (const [key, value] of Object.entries(JSON.parse(json))) {
    if (key !== '__proto__') Reflect.set(resource, key, value);
  }
}
