import type { Change } from '../../session/display.ts';
import type { Runner } from '../../session/runner.ts';
import type { Page } from '../page.ts';
import { isPausedGame } from '../pausing.ts';

/** Decides which card is over the board. */
export class Curtain {
  /** Whether the game offers tools that are used on a still board. A mere pause then brings no card to cover it. */
  readonly hasToolbar: boolean;
  readonly #runner: Runner;
  /** Whether a card has been asked for. A game that takes turns has no clock to show that it is paused. */
  #lowered = false;
  #begun = false;

  constructor({ runner, skin }: Pick<Page, 'runner' | 'skin'>) {
    const tools = ['step', 'draw', ...(runner.simulation.can.tick ? [] : ['faster', 'undo'])];
    this.hasToolbar = tools.some((name) => !skin.leftOut.includes(name));
    this.#runner = runner;
  }

  get card(): 'title' | 'pause' | 'end' | undefined {
    const runner = this.#runner;
    const { play, world } = runner.simulation;
    if (runner.isWatching) return undefined;
    if (play.result !== null) return 'end';
    if (runner.waiting) return 'title';
    if (runner.running || !(this.#lowered || (isPausedGame(runner) && !this.hasToolbar))) return undefined;
    if (!this.#begun && world.tick + world.generation === 0) return 'title';
    return runner.isInspected ? undefined : 'pause';
  }

  lower(): void {
    this.#runner.pause();
    this.#lowered = true;
  }

  /** Starts the game, or goes on with it. */
  raise(): void {
    this.#runner.resume();
    this.#lowered = false;
  }

  frame(): void {
    if (this.#runner.isWatching) return;
    if (this.#runner.running) this.#lowered = false;
    this.#begun ||= this.card !== 'title';
  }

  /** Restart goes straight into the new game, and a step or an undo takes the card away to show what it did. */
  changed({ kind, replaced }: Change): void {
    if (kind === 'deal' && this.card === 'pause') this.raise();
    else if (kind !== 'edit' || replaced) this.#lowered = false;
  }
}
