// A game on itch.io that was made with an older Lifefield kept its saves under the folder of each upload.
import type { Simulation } from '../../engine/state/simulation.ts';
import { loadRecords } from './records.ts';
import { Shelf } from './shelf.ts';
import { itemsOf } from './web-storage.ts';

/** Copies the saves and records of the latest such upload that this browser has played. */
export async function copyEarlierUpload(shelf: Shelf, simulation: Simulation, game: string): Promise<void> {
  const latest = (await indexedDB.databases())
    .flatMap(({ name }) => (name?.startsWith(`lifefield-game-${game}/html/`) ? name : []))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
  if (latest === undefined) return;
  const earlier = new Shelf(latest);
  for (const { id } of await earlier.list()) {
    const kept = await earlier.read(id);
    if (kept) await shelf.write({ ...kept, replaces: [] });
  }
  for (const [key, value] of itemsOf(() => localStorage))
    if (key.startsWith(`${latest}-`)) localStorage.setItem(shelf.name + key.slice(latest.length), value);
  loadRecords(shelf, simulation);
}
