// gzip is large, so a page loads it only for a link or a long save.
import { loaded } from '../loading.ts';

type Packer = typeof import('./packed-save.ts');

/** A shorter save goes into web storage as it is. */
const LONG_SAVE = 20_000;

let packer: Packer | undefined;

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
  return packer && save.length > LONG_SAVE ? packer.packSave(save) : save;
}

export async function unstow(stowed: string): Promise<string> {
  return stowed.startsWith('{') ? stowed : (await loadPacker()).unpackSave(stowed);
}
