// A link can lead to something other than a board: a replay, or a room. The player's own game waits meanwhile.

export const REPLAY_LINK = '#r=';
export const ROOM_LINK = '#room=';

/** Something that a link has opened. Its `signal` ends it, and it calls `leave` when it ends by itself. */
export interface Visit {
  readonly signal: AbortSignal;
  readonly leave: () => void;
  /** The address of the page's relay, if that is not beside it. */
  readonly relay?: string;
}
