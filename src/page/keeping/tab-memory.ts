// What this tab last showed of each board. It is why a reload or Back shows that, whatever another tab has done since.
import { randomId } from './entries.ts';
import { stow, unstow } from './packer.ts';
import { itemsOf, tryStorage } from './web-storage.ts';

/** What a tab knows of one board that it has shown: its name in the history, and its place on the shelf. */
export interface Work {
  /** Names the board in this tab's history. */
  readonly key: string;
  readonly game: string | null;
  /** Whether it belongs on the shelf. A board that nobody has touched does not. */
  kept: boolean;
  /** The shelf's entry for it, once there is one. */
  entry?: string;
  /** The revisions of that entry which this tab has opened or written. */
  revisions: string[];
  paused?: boolean;
  /** The name that it has been given, if any. */
  name?: string;
}

const BOARD = 'lifefield-board:';
const LATEST = 'lifefield-latest:';

export function newWork(game: string | null): Work {
  return { key: randomId(), game, kept: false, revisions: [] };
}

/** Notes a board in sessionStorage. Without a save, or room for one, it will be read from the shelf. */
export function remember(work: Work, save?: string): void {
  const packed = save && stow(save);
  const store = (key: string, record: object): true | undefined =>
    tryStorage(() => (sessionStorage.setItem(key, JSON.stringify(record)), true));
  if (store(BOARD + work.key, { work, packed })) return;
  // The storage is full, so the other boards' saves go. Those worth keeping are on the shelf.
  for (const [key, record] of itemsOf(() => sessionStorage))
    if (key.startsWith(BOARD)) store(key, { work: tryStorage(() => JSON.parse(record).work) });
  if (!store(BOARD + work.key, { work, packed })) store(BOARD + work.key, { work });
}

export function isRemembered({ key }: Work): boolean {
  return tryStorage(() => BOARD + key in sessionStorage) ?? false;
}

export async function recall(key: string): Promise<{ work?: Work; save?: string }> {
  const { work, packed } = tryStorage(() => JSON.parse(sessionStorage.getItem(BOARD + key) ?? '')) ?? {};
  return { work, save: packed && (await unstow(packed).catch(() => undefined)) };
}

/** Notes which board the tab is showing in its game. */
export function setLatest({ game, key }: Work): void {
  tryStorage(() => sessionStorage.setItem(LATEST + game, key));
}

export function latestIn(game: string | null): string | undefined {
  return tryStorage(() => sessionStorage.getItem(LATEST + game)) ?? undefined;
}
