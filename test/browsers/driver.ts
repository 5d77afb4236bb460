import type { Desktop } from './desktop.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One tab of a running browser. Its mouse and keys are the browser's own input, and not events made by a script. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. Its arguments and its result must be plain data. */
  evaluate<Result>(script: (...values: never[]) => Result, ...values: unknown[]): Promise<Awaited<Result>>;
  /** Presses the mouse at the first point, and lets go at the last. One point is a click. */
  drag(first: Point, ...rest: Point[]): Promise<void>;
  /** Presses one key, such as `a`, `Enter` or `Control+c`. */
  press(key: string): Promise<void>;
  /** A PNG of what the tab shows. */
  screenshot(): Promise<Buffer>;
  quit(): Promise<void>;
}

export interface Browser {
  readonly name: string;
  /** What starts it, which must be on PATH. */
  readonly program: string;
  readonly debianPackage: string;
  launch(path: string, desktop: Desktop): Promise<Driver>;
}
