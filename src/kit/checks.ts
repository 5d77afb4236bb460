// Errors for the arguments of the kit's functions. They are worded as the engine's are.
import type { World } from '../api.ts';

export function refuse(name: string, value: unknown, allowed: string): never {
  throw new RangeError(`The ${name} cannot be ${describe(value)}: it must be ${allowed}.`);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an Array';
  return Object(value) === value ? 'an Object' : String(value);
}

export function checkWorld(call: string, world: World): void {
  if (!world?.components) refuse(`world for ${call}`, world, 'game.world or environment.world');
}

export function checkNumber(name: string, value: number): void {
  if (!Number.isFinite(value)) refuse(name, value, 'a finite number');
}
