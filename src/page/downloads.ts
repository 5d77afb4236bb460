import { writeSave } from '../engine/saves/write.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { aboutOf } from './board-names.ts';
import type { Offer } from './messages.ts';

/** Safari reads a download's address only after it has asked the player whether to allow it. */
const DOWNLOAD_LASTS_MS = 300_000;

export function download(name: string, data: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS_MS);
}

/** A name for a download: what the board is, and its generation. */
export function fileName(
  simulation: Simulation,
  ending: string,
  generation = simulation.world.generation,
): string {
  const name = aboutOf(simulation.provenance)?.name ?? simulation.plugins[0]?.name ?? 'lifefield';
  return nameFor(name, generation, ending);
}

export function nameFor(name: string, generation: number, ending: string): string {
  const stem = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${stem.slice(0, 40)}-${generation}.${ending}`;
}

export function downloadSave(simulation: Simulation): void {
  const save = writeSave(simulation, { ...simulation.snapshot(), about: aboutOf(simulation.provenance) });
  download(fileName(simulation, 'json'), save, 'application/json');
}

export function saveOffer(simulation: Simulation): Offer {
  return { label: 'Download a save', run: () => downloadSave(simulation) };
}

export function replayOffer(simulation: Simulation, replay: string): Offer {
  const name = fileName(simulation, 'replay.json');
  return { label: 'Download the replay', run: () => download(name, replay, 'application/json') };
}
