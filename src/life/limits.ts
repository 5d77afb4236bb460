/** The most cell entities in one world, in any shape. */
export const MAX_BOARD_CELLS = 2048 * 2048;

/** The largest pattern file or save, after gunzip. */
export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** The most live cells in a pattern. */
export const MAX_POPULATION = 20_000_000;

/** Coordinates run from minus this to plus this. */
export const MAX_COORDINATE = 2 ** 30;

/** The last generation that a number can count exactly. */
export const MAX_GENERATION = Number.MAX_SAFE_INTEGER;

/** Something outgrew one of the limits above. The message names which. */
export class LimitError extends RangeError {}

export function checkGeneration(generation: number): void {
  if (generation > MAX_GENERATION)
    throw new LimitError(`The board has reached its limit of ${formatCount(MAX_GENERATION)} generations.`);
}

/** A number as messages show it: 4,194,304. */
export function formatCount(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}
