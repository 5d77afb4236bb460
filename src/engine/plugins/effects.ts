/** More than this in one frame could not be told apart. */
const MOST_WAITING = 200;

/** A file from `game.addSound`. */
export interface Sound {
  readonly url: string;
  readonly plugin: string;
  readonly loop: boolean;
  readonly volume: number;
  /** Whether a loop is on. It is no effect, since music is often begun by a deal, before there is a page to hear it. */
  looping: boolean;
}

export interface Effect {
  /** Whether it is only seen, so that muting leaves it on. */
  readonly visual: boolean;
  play(speaker?: Record<'play' | 'stop', (sound: Sound) => void>): void;
}

/** The sounds and particles that systems have asked for, until a page plays them. */
export class Effects {
  /** Whether a page is there to play them. Under Node, and on a copy of the board, asking for one does nothing. */
  audience = false;
  readonly waiting: Effect[] = [];

  ask(effect: Effect): void {
    if (this.audience && this.waiting.length < MOST_WAITING) this.waiting.push(effect);
  }
}
