import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { cellsOnScreen, fittedCells } from '../support/browser.ts';
import type { Driver } from './driver.ts';

/** Like `expect`, but it reads the value again until it matches. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 50 });

/** Runs in the page. A selector goes into an element's shadow root with `>>>`. */
function describeElement(selector) {
  const [outer, inner] = selector.split('>>>');
  const host = document.querySelector(outer);
  const element = inner ? host?.shadowRoot?.querySelector(inner) : host;
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { box: { x, y, width, height }, text: element.value || element.textContent };
}

/** What the scenarios do in a browser, built on the few things that every driver can do. */
export class Tab {
  readonly driver: Driver;
  readonly #downloads: string;
  readonly #faults: string[] = [];

  constructor(driver: Driver, downloads: string) {
    this.driver = driver;
    this.#downloads = downloads;
  }

  async open(url) {
    await this.#collectFaults();
    await this.driver.open(url);
  }

  async reload() {
    await this.#collectFaults();
    await this.driver.reload();
  }

  /** What has gone wrong in any page since this was last asked. */
  async takeFaults() {
    await this.#collectFaults();
    return this.#faults.splice(0);
  }

  async #collectFaults() {
    this.#faults.push(...(await this.driver.evaluate(() => window.watched?.faults.splice(0) ?? [])));
  }

  async text(selector) {
    return (await this.driver.evaluate(describeElement, selector))?.text;
  }

  /** Waits for an element to be shown, and gives its place. */
  async box(selector) {
    let box;
    const width = async () =>
      (box = (await this.driver.evaluate(describeElement, selector))?.box)?.width ?? 0;
    await expect
      .poll(width, { timeout: 20_000, interval: 50, message: `the width of ${selector}` })
      .toBeGreaterThan(0);
    return box;
  }

  async click(selector) {
    const { x, y, width, height } = await this.box(selector);
    await this.driver.drag({ x: x + width / 2, y: y + height / 2 });
  }

  async press(...keys) {
    for (const key of keys) await this.driver.press(key);
  }

  /** The bytes of a file in the downloads, or none while it is not there. */
  downloaded(name) {
    const path = join(this.#downloads, name);
    return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  }

  /** The middle of each cell of a fitted board. */
  async cells(size) {
    return fittedCells(await this.#asPage('.lf-board'), size);
  }

  /** The creatures that a screenshot of a fitted board shows, as `x,y`. */
  async creatures(size, board = '.lf-board') {
    return (await cellsOnScreen(await this.#asPage(board), size)).map(String);
  }

  /** As much of a Playwright page as the Chromium tests' helpers use to find the cells. */
  async #asPage(board) {
    const whole = await this.box(board);
    // A tag leaves more room than the playfield around a board that wraps, for the arrows on its edges.
    const inset = board.startsWith('life-field') ? 6 : 0;
    const box = {
      x: whole.x + inset,
      y: whole.y + inset,
      width: whole.width - 2 * inset,
      height: whole.height - 2 * inset,
    };
    const width = await this.driver.evaluate(() => innerWidth);
    return {
      locator: () => ({ boundingBox: () => box }),
      viewportSize: () => ({ width }),
      screenshot: () => this.driver.screenshot(),
    };
  }
}
