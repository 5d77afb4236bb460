// Who is in a room, and whether they share one state. The relay keeps messages in order, so only a connection that
// drops can lose one. Then, and after a reload or a drift, a new epoch begins: each player stops at their confirmed
// state, and the one who has come furthest sends theirs to all.
import { randomId } from '../page/keeping/entries.ts';
import type { Beat } from './messages.ts';

/** A member beats at least this often, and no more often than this, whatever the others send. */
const BEAT_MS = { longest: 500, shortest: 20 };
/** One that has been silent for longer is away. */
const SILENCE_MS = 3000;

/** How far a device has come. */
interface Progress {
  readonly at: number;
  readonly sums: ReadonlyMap<number, string>;
}

export class Agreement {
  /** What this device says of itself. */
  readonly self: Omit<Beat, 'at' | 'sum'>;
  /** Whether a watcher has asked for the state. */
  isAsked = false;
  readonly #seats: number;
  /** The other players who are there. A seat belongs to the one who spoke for it first, while they go on speaking. */
  readonly #players = new Map<number, { beat: Beat; heard: number }>();
  /** Who had each seat last. A link that was only held up brings their input before their next beat. */
  readonly #holders = new Map<number, string>();
  #said = { words: '', time: -Infinity };

  constructor(seats: number, known: Pick<Beat, 'game' | 'seat' | 'taken' | 'pause'>) {
    this.#seats = seats;
    // An id begins with the time, so the earlier of two comes first.
    this.self = {
      type: 'beat',
      id: `${Date.now()}-${randomId()}`,
      ...known,
      epoch: 0,
      ready: false,
      drifted: false,
      hidden: false,
    };
  }

  /** The latest beat of each other player who is there. */
  get others(): Beat[] {
    return [...this.#players].sort(([a], [b]) => a - b).map(([, { beat }]) => beat);
  }

  /** The seats whose players are not there. */
  get missing(): number[] {
    const seats = Array.from({ length: this.#seats }, (_, seat) => seat);
    return seats.filter((seat) => seat !== this.self.seat && !this.#players.has(seat));
  }

  /** The seats whose players are not there, or cannot play just now. */
  get away(): number[] {
    return [...this.missing, ...this.others.flatMap(({ seat, hidden }) => (hidden ? [seat as number] : []))];
  }

  seatOf(id: string): number | undefined {
    return [...this.#holders].find(([, holder]) => holder === id)?.[0];
  }

  remove(id: string): void {
    const seat = this.seatOf(id) ?? -1;
    this.#players.delete(seat);
    this.#holders.delete(seat);
  }

  /** Forgets those who are away. */
  expire(now: number): void {
    for (const [seat, { heard }] of this.#players) if (now - heard > SILENCE_MS) this.#players.delete(seat);
  }

  /** Stops, until there is a state for this device. A player's stop is everyone's. */
  part(epoch = this.self.epoch + Number(this.self.seat !== null)): void {
    Object.assign(this.self, { epoch, ready: false });
  }

  hear(beat: Beat, now: number, { sums }: Progress): void {
    const { self } = this;
    const { id, seat, epoch, ready } = beat;
    if (this.seatOf(id) !== seat) this.remove(id);
    // Someone new is answered at once.
    if (this.seatOf(id) === undefined && !(ready && seat === null)) this.#said.words = '';
    if (seat === null) return void (this.isAsked ||= !ready && epoch === self.epoch);
    if (!this.#grants(seat, beat)) return;
    this.#players.set(seat, { beat, heard: now });
    this.#holders.set(seat, id);
    self.taken = Math.min(this.#seats, Math.max(self.taken, beat.taken, seat + 1));
    self.pause = Math.max(self.pause, beat.pause);
    self.drifted ||= beat.drifted;
    if (self.seat === seat) self.seat = null;
    if (self.seat === null && self.taken < this.#seats) self.seat = self.taken++;
    this.#compare(beat, sums);
  }

  /** Whether a seat belongs to the one who speaks for it. */
  #grants(seat: number, { id, ready }: Beat): boolean {
    const { self } = this;
    if (seat >= this.#seats || (this.#players.get(seat)?.beat.id ?? id) !== id) return false;
    // Two tabs of a browser speak for one seat. The one that is playing, or else came first, keeps it.
    return seat !== self.seat || (!self.ready && (ready || id <= self.id));
  }

  /** Stops if another player's beat shows that the two do not share one state. */
  #compare({ epoch, ready, sum }: Beat, sums: Progress['sums']): void {
    const { self } = this;
    if (epoch > self.epoch || (epoch < self.epoch && self.seat === null && ready)) this.part(epoch);
    if (epoch !== self.epoch || !ready) return;
    // A state comes before the beat of anyone who is ready, so a device that is still not ready has missed it.
    if (!self.ready) this.part();
    else if (sum && (sums.get(sum[0]) ?? sum[1]) !== sum[1]) this.drift();
  }

  drift(): void {
    this.self.drifted ||= this.self.seat !== null;
    this.part();
  }

  /** Whether this device is the one to send the state: to all, once all have stopped, or else to a watcher. */
  mustSendState({ at }: Progress): boolean {
    const { seat, epoch, ready } = this.self;
    if (seat === null || at < 0) return false;
    const isBefore = (other: Beat): boolean => seat < (other.seat as number);
    if (ready) return this.isAsked && this.others.every(isBefore);
    const follows = (other: Beat): boolean =>
      other.epoch === epoch && !other.ready && (other.at < at || (other.at === at && isBefore(other)));
    return this.missing.length === 0 && this.others.every(follows);
  }

  /** The beat to send now, if anything in it has changed or it has not been sent for a while. */
  takeBeat(now: number, { at, sums }: Progress): Beat | undefined {
    const { self } = this;
    const beat = { ...self, at, sum: self.ready ? [...sums].at(-1) : undefined };
    const words = JSON.stringify(self.ready ? { ...beat, at: 0 } : beat);
    if (now - this.#said.time < BEAT_MS[words === this.#said.words ? 'longest' : 'shortest'])
      return undefined;
    this.#said = { words, time: now };
    return beat;
  }
}
