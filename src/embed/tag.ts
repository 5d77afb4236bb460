// What `lifefield.js`, `lifefield-board.js` and the Embed command agree on.

/** Building more cell entities than this would hold up someone else's page for seconds. */
export const MOST_CELLS = 1024 * 1024;

/** One `<life-field>` of the page. */
export interface Tag {
  readonly root: ShadowRoot;
  /** The element to fill. */
  readonly frame: HTMLElement;
  /** The address of `lifefield.js`, which is beside the site's `index.html`. */
  readonly home: string;
  /** Its attributes. */
  readonly parameters: URLSearchParams;
  readonly text: string;
  /** Whether the page seems to have taken some of the text for Markdown or mathematics. */
  readonly isTypeset: boolean;
}

export interface Shown {
  setInView(inView: boolean): void;
  close(): void;
}

export type ShowTag = (tag: Tag) => Shown;
