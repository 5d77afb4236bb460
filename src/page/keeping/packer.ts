// gzip is large, so a page loads it only for a link or a long save.
import { loaded } from '../loading.ts';

type Packer = typeof import('./packed-save.ts');

/** A shorter save goes into web storage as it is. */
const LONG_SAVE = 20_000;

let packer: Packer | undefined;
/** A closing tab stows one save several times. */
let latest: { save: string; packed: string } | undefined;

export async function loadPacker(): Promise<Packer> {
  return (packer ??= await loaded(import('./packed-save.ts')));
}

/** Call it ahead of `stow`, which cannot wait, with about how long the save will be. */
export function expectSave(length: number): void {
  if (length > LONG_SAVE) loadPacker().catch(() => {});
}

/** A save as web storage holds it. */
export function stow(save: string): string {
  expectSave(save.length);
  if (latest?.save !== save)
    latest = packer && save.length > LONG_SAVE ? { save, packed: packer.packQuickly(save) } : undefined;
  return latest?.packed ?? save;
}

/** Spares `stow` the work of packing a save that is packed already. */
export function noteStowed(save: string, packed: string): void {
  latest = { save, packed };
}

export async function unstow(stowed: string): Promise<string> {
  return stowed.startsWith('{') ? stowed : (await loadPacker()).unpackSave(stowed);
}
