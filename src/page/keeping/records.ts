// A game's records, and whether its sound is off, are kept in localStorage, beside its shelf.
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Runner } from '../../session/runner.ts';
import type { Shelf } from './shelf.ts';
import { tryStorage } from './web-storage.ts';

function keyOf(shelf: Shelf, { plugins }: Simulation): string {
  return `${shelf.name}-records:${plugins.map(({ name }) => name).join()}`;
}

/** Gives a new simulation its stored records, and deals again so that its `reset` systems see them. */
export function loadRecords(shelf: Shelf, simulation: Simulation): void {
  const stored = tryStorage(() => localStorage.getItem(keyOf(shelf, simulation)));
  if (!stored) return;
  tryStorage(() => simulation.records.read(stored));
  simulation.deal({ seed: simulation.provenance.seed });
}

/** `store` writes the records if they have changed. Another tab's are taken up as they are set, or after a replay, by `takeUp`. */
export function keepRecords(
  shelf: Shelf,
  runner: Runner,
  signal: AbortSignal,
): Record<'store' | 'takeUp', () => void> {
  const { records } = runner.simulation;
  const key = keyOf(shelf, runner.simulation);
  let known = records.write();
  function takeUp(): void {
    const stored = tryStorage(() => localStorage.getItem(key));
    if (!stored || runner.isWatching) return;
    tryStorage(() => records.read(stored));
    known = records.write();
  }
  function store(): void {
    const json = records.write();
    if (json !== undefined && json !== known) tryStorage(() => localStorage.setItem(key, json));
    known = json;
  }
  window.addEventListener('storage', (event) => event.key === key && takeUp(), { signal });
  return { store, takeUp };
}

/** The player's choice of sound or none, which is stored whenever it is set. */
export function keptChoice(shelf: Shelf): { muted: boolean } {
  const key = `${shelf.name}-muted`;
  let muted = tryStorage(() => localStorage.getItem(key)) === 'true';
  return {
    get muted() {
      return muted;
    },
    set muted(value) {
      muted = value;
      tryStorage(() => localStorage.setItem(key, String(value)));
    },
  };
}
