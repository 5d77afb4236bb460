import { thinkingBot } from '../engine/input/moves.ts';
import type { Simulation } from '../engine/state/simulation.ts';

/** By default a bot waits at least this long, so that the player sees what their own move did. */
const BOT_DELAY = 500;

interface Thinking {
  readonly thoughts: Iterator<void, () => void>;
  /** The state that it is thinking about. */
  readonly revision: number;
  readonly since: number;
  move?: () => void;
}

/** Lets a bot think for a little of each frame. */
export class Bots {
  readonly #simulation: Simulation;
  #thinking: Thinking | undefined;
  #failedAt = -1;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
  }

  /** Returns the bot's move, once it has one and has waited long enough. */
  think(now: number, hasTime: () => boolean): (() => void) | undefined {
    const { revision } = this.#simulation;
    const bot = this.#failedAt === revision ? undefined : thinkingBot(this.#simulation);
    if (!bot) return undefined;
    if (this.#thinking?.revision !== revision) {
      this.#simulation.refresh();
      this.#thinking = { thoughts: bot.think(), revision, since: now };
    }
    const thinking = this.#thinking;
    while (!thinking.move && hasTime()) thinking.move = thinking.thoughts.next().value ?? undefined;
    return now - thinking.since >= (bot.delay ?? BOT_DELAY) ? thinking.move : undefined;
  }

  /** Leaves the present state alone, since a bot that failed in it would fail again in every frame. */
  giveUp(): void {
    this.#failedAt = this.#simulation.revision;
  }
}
