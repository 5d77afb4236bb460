import type { Effect } from '../../interfaces/effects.ts';

/** More than this in one frame could not be told apart. Past it, only the first of each kind is taken. */
const MOST_WAITING = 200;

/** The sounds and particles that systems have asked for, until a page plays them. */
export class Effects {
  /** Whether a page is there to play them. Under Node, and on a copy of the board, asking for one does nothing. */
  audience = false;
  readonly waiting: Effect[] = [];
  /** Whether each loop is on, by URL. It is no effect, since music is often begun by a deal, before there is a page to hear it. */
  readonly loops = new Map<string, boolean>();
  /** The loops as the latest deal left them, for a restart that runs no `reset` systems. */
  dealtLoops = new Map<string, boolean>();

  ask(effect: Effect): void {
    const { audience, waiting } = this;
    if (
      audience &&
      (waiting.length < MOST_WAITING || waiting.every(({ call }) => call[0] !== effect.call[0]))
    )
      waiting.push(effect);
  }
}
