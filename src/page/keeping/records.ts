// A game's records, and whether its sound is off, are kept in localStorage, beside its shelf.
import type { Simulation } from '../../engine/state/simulation.ts';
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

/** Returns the function that stores the records if they have changed. Another tab's are taken up as they are set. */
export function keepRecords(shelf: Shelf, simulation: Simulation, signal: AbortSignal): () => void {
  const { records } = simulation;
  const key = keyOf(shelf, simulation);
  let known = records.write();
  const onStorage = (event: StorageEvent): void => {
    if (event.key !== key || event.newValue === null) return;
    tryStorage(() => records.read(event.newValue ?? undefined));
    known = records.write();
  };
  window.addEventListener('storage', onStorage, { signal });
  return () => {
    const json = records.write();
    if (json !== undefined && json !== known) tryStorage(() => localStorage.setItem(key, json));
    known = json;
  };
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
