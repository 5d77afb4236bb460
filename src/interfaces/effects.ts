// What a game asks a page to play.
import type { Plugin } from './plugin.ts';

/** A file from `game.addSound`. */
export interface Sound {
  readonly url: string;
  readonly plugin: string;
  readonly loop: boolean;
  readonly volume: number;
}

export interface Effect {
  readonly plugin: Plugin<unknown>;
  /** The function that was declared for it, and then its arguments. Two effects with the same are copies. */
  readonly call: readonly unknown[];
  /** Whether it makes no sound, so that muting leaves it on. */
  readonly visual: boolean;
  /** It may return a promise. */
  play(speaker?: Record<'play' | 'stop', (sound: Sound) => void>): unknown;
}
