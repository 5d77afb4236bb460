/** The most cell entities in one world, in any shape. */
export const MAX_BOARD_CELLS = 2048 * 2048;

/** The most actors in one world. */
export const MAX_ACTORS = 4096;

/** The most members of a room, and so the most seats of a game. */
export const ROOM_LIMIT = 8;

/** The largest pattern file or save, after gunzip. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** The most characters in a link. Browsers take far more, but mail and chat programs cut links well before this. */
export const LONGEST_LINK = 32_000;

/** The most characters of a replay that a link may unpack to. Parsing them is one task, which must stay short. */
export const LONGEST_LINKED_REPLAY = 2_000_000;

/** The most live cells that are listed one by one, as in RLE. */
export const MAX_POPULATION = 20_000_000;

/** The coordinates of a CellSet, and of entities, run from minus this to plus this. */
export const MAX_COORDINATE = 2 ** 30;

/** The same for a quadtree, and so for a pattern. */
export const MAX_TREE_COORDINATE = 2 ** 50;

/** The most live cells in a quadtree, which is the most that a number counts exactly. */
export const MAX_TREE_POPULATION = Number.MAX_SAFE_INTEGER;

/** The last generation that a number can count exactly. */
export const MAX_GENERATION = Number.MAX_SAFE_INTEGER;

/** Something outgrew one of the limits above. The message names which. */
export class LimitError extends RangeError {}

/** The error for a pattern that is past a limit, given as "is 5 live cells" or "for coordinates is ±5". */
export function tooLarge(limit: string, advice = ''): LimitError {
  return new LimitError(`The pattern is too large: the limit ${limit}.${advice}`);
}

export const USE_MACROCELL = ' A macrocell file (.mc) can hold it.';

export function checkGeneration(generation: number): void {
  if (generation > MAX_GENERATION)
    throw new LimitError(`The board has reached its limit of ${formatCount(MAX_GENERATION)} generations.`);
}

/** A number as messages show it: 4,194,304. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}
