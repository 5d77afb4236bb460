import type { WriteParameters } from './address-bar.ts';
import type { Shelf } from './shelf.ts';

/** Where a page keeps its boards. The rest is for our own site, which has several games. */
export interface Site {
  readonly shelf: Shelf;
  /** The address of the relay for rooms, if the site names one. */
  readonly relay?: string;
  readonly game: string | null;
  readonly parameters?: WriteParameters;
  /** Goes to another game, and opens one of its entries there. */
  readonly switchTo?: (game: string | null, destination: { entry: string }) => void;
}
