const MB = 1024 * 1024;

export const MAX_MEMBERS = 8;
export const MAX_CONNECTIONS = 2000;
export const MAX_MESSAGE_BYTES = MB;
/** The most that may wait to be sent to one member. */
export const MAX_WAITING_BYTES = 4 * MB;

export const PING_PERIOD = 2000;
export const MAX_UNANSWERED_PINGS = 4;

const MESSAGES_A_SECOND = 200;
const BYTES_A_SECOND = 2 * MB;
/** A stall that the pings forgive lasts up to ten seconds, and all that a game sent meanwhile, at 60 a second, then comes at once. */
const MAX_SAVED_MESSAGES = 600;

/** The code and the reason of a close event. */
export type Ending = readonly [code: number, reason: string];

export const ENDINGS = {
  shuttingDown: [1001, 'The relay is shutting down.'],
  tooManyMessages: [1008, 'Too fast: a member may send 200 messages a second.'],
  tooManyBytes: [1008, 'Too fast: a member may send 2 MB a second.'],
  behind: [1008, 'Not reading: more than 4 MB of messages are waiting.'],
  silent: [1008, 'Not reading: no ping was answered for 8 seconds.'],
  tooLarge: [1009, 'Too large: a message may have 1 MB.'],
  roomFull: [1013, 'The room is full: it holds 8 members.'],
  relayFull: [1013, 'The relay is full: it holds 2,000 connections.'],
} as const satisfies Record<string, Ending>;

/** What one member may still send. It begins at one second's worth, and fills again as time passes. */
export class Allowance {
  #messages = MESSAGES_A_SECOND;
  #bytes = BYTES_A_SECOND;
  #time = performance.now();

  /** Counts a message, and returns the limit that it passes, if any. */
  spend(bytes: number): Ending | undefined {
    const now = performance.now();
    const seconds = (now - this.#time) / 1000;
    this.#time = now;
    this.#messages = Math.min(this.#messages + seconds * MESSAGES_A_SECOND, MAX_SAVED_MESSAGES) - 1;
    this.#bytes = Math.min(this.#bytes + seconds * BYTES_A_SECOND, BYTES_A_SECOND) - bytes;
    if (this.#messages < 0) return ENDINGS.tooManyMessages;
    return this.#bytes < 0 ? ENDINGS.tooManyBytes : undefined;
  }
}
