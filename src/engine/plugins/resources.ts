// Resources are kept as JSON, so that an undo and a load bring back exactly the same thing.
import { describeValue } from '../../life/arguments.ts';
import { PluginError } from '../errors.ts';
import type { Snapshot } from '../state/snapshot.ts';
import type { Registry, Resource } from './registry.ts';

/** Well short of where reading or writing JSON would overflow the stack. */
const DEEPEST = 1000;

/** Throws where JSON would silently lose something, such as a Map or Infinity. */
export function checkResource(plugin: string, name: string, value: object): void {
  const problem = findNonJson(value, new Set());
  if (!problem) return;
  throw new PluginError(
    `The plugin "${plugin}" put ${problem} in the resource "${name}", which can hold only plain JSON data.`,
  );
}

export function checkResources({ resources }: Registry): void {
  for (const [name, { plugin, value }] of resources) checkResource(plugin, name, value);
}

/** `within` holds the objects that `value` is inside of. */
function findNonJson(value: unknown, within: Set<object>): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === null || value === undefined || typeof value === 'string' || typeof value === 'boolean')
    return undefined;
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (within.has(value)) return 'an object that holds itself';
  if (within.size >= DEEPEST) return `objects more than ${DEEPEST} deep`;
  const isPlain = (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype;
  if (!isPlain && !Array.isArray(value)) return describeValue(value);

  const parts = Object.values(value);
  // A field that is undefined reads the same once JSON has dropped it. In an array it would become null.
  if (Array.isArray(value) && value.includes(undefined)) return 'an array with undefined or a gap';
  if (Array.isArray(value) && parts.length > value.length) return 'an array with named fields';
  within.add(value);
  for (const part of parts) {
    const problem = findNonJson(part, within);
    if (problem) return problem;
  }
  within.delete(value);
  return undefined;
}

export function resourceAsJson({ plugin, value }: Resource, name: string): string {
  try {
    return JSON.stringify(value);
  } catch (error) {
    checkResource(plugin, name, value);
    throw error;
  }
}

/** Changes a resource in place, since its plugin holds on to the object. */
export function fillFromJson(resource: object, json: string): void {
  if (Array.isArray(resource)) resource.length = 0;
  else for (const key of Object.keys(resource)) Reflect.deleteProperty(resource, key);
  // Assigning a field called `__proto__` would change the prototype.
  for (const [key, value] of Object.entries(JSON.parse(json)))
    Reflect.defineProperty(resource, key, { value, writable: true, enumerable: true, configurable: true });
}

/** A state, with the present values of those resources that outlast a deal. */
export function keepingSettings(registry: Registry, snapshot: Snapshot): Snapshot {
  const resources = new Map(snapshot.resources);
  for (const [name, resource] of registry.resources) {
    if (resource.outlastsDeal) resources.set(name, resourceAsJson(resource, name));
  }
  return { ...snapshot, resources };
}
