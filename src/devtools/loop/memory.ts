// What the working loop keeps of a game in its tab, so that it outlasts a reload.
import type { Simulation } from '../../engine/state/simulation.ts';
import { tryStorage } from '../../page/keeping/web-storage.ts';

const names = new WeakMap<Simulation, string>();
const taken = new Set<string>();

/** A page may show one game twice. Those are told apart by the order in which they open. */
function keyOf(simulation: Simulation, what: string): string {
  let name = names.get(simulation);
  if (name === undefined) {
    name = `${location.pathname}:${simulation.plugins.map((plugin) => plugin.name).join()}`;
    while (taken.has(name)) name += '+';
    taken.add(name);
    names.set(simulation, name);
  }
  return `lifefield-${what}:${name}`;
}

/** Frees a game's name for the next that opens. */
export function releaseName(simulation: Simulation): void {
  taken.delete(names.get(simulation) ?? '');
}

export function recallOf<Value>(simulation: Simulation, what: string): Value | undefined {
  return tryStorage(() => JSON.parse(sessionStorage.getItem(keyOf(simulation, what)) ?? ''));
}

/** Says whether there was room. With no value, it forgets. */
export function noteOf(simulation: Simulation, what: string, value?: object): boolean {
  const key = keyOf(simulation, what);
  const store = (): void =>
    value ? sessionStorage.setItem(key, JSON.stringify(value)) : sessionStorage.removeItem(key);
  return tryStorage(() => (store(), true)) ?? false;
}
