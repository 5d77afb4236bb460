import { thinkingBot } from '../engine/input/moves.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { setLoops, type Loops } from './loops.ts';
import { Playback, type Bookmark } from './playback.ts';
import type { Work } from './read.ts';
import type { Replay } from './replay.ts';
import { bytesIn } from './size.ts';

const MOST_BOOKMARKS = 1024;
const BOOKMARK_BUDGET = 64 * 1024 * 1024;

/** Moves a simulation to any step of a replay. It leaves bookmarks as it plays, so that no way is long a second time. */
export class Timeline {
  readonly playback: Playback;
  /** The steps that have been found to lie in the middle of a move, after a choice that prepares it. */
  readonly midMove: Set<number>;
  /** In order, one for each `#spacing` steps that have been played. */
  #bookmarks: (Bookmark & { loops: Loops })[];
  #spacing: number;
  #bytes = 0;
  /** The music that a deal begins. Bookmarks that were left on a copy, which has had no deal, lack it. */
  readonly #firstLoops: Loops;
  /** The thoughts so far of a bot whose move comes next. */
  #thoughts: Iterator<void, () => void> | undefined;

  /** Puts the simulation in the replay's first state. `earlier` is a timeline of that replay on another simulation. */
  constructor(replay: Replay, simulation: Simulation, earlier?: Timeline) {
    this.playback = new Playback(replay, simulation);
    this.#firstLoops = [...simulation.effects.dealtLoops];
    setLoops(simulation, this.#firstLoops);
    this.midMove = earlier?.midMove ?? new Set();
    this.#bookmarks = earlier ? earlier.#bookmarks : [this.#bookmark];
    this.#spacing = earlier ? earlier.#spacing : Math.ceil((replay.length + 1) / MOST_BOOKMARKS);
  }

  /** Plays one step, and says whether it did. A bot may think for long, so its move can take many calls. */
  step(): boolean {
    const { playback } = this;
    const thought = playback.coming.kind === 'bot' ? this.#think() : undefined;
    if (this.#thoughts) return false;
    if (playback.step(thought) && !playback.isOver) this.midMove.add(playback.at);
    if (playback.at === this.#bookmarks.length * this.#spacing) this.#leaveBookmark();
    return true;
  }

  *seek(target: number): Work<void> {
    const { playback } = this;
    const nearest = this.#bookmarks[Math.min(Math.floor(target / this.#spacing), this.#bookmarks.length - 1)];
    if (target < playback.at || nearest.at > playback.at) {
      this.#thoughts = undefined;
      playback.goTo(nearest);
      setLoops(playback.simulation, [...this.#firstLoops, ...nearest.loops]);
    }
    while (playback.at < target) {
      this.step();
      yield playback.at / target;
    }
  }

  /** Lets the bot think for a moment, and returns its move once it has one. */
  #think(): (() => void) | undefined {
    const { simulation } = this.playback;
    if (!this.#thoughts) simulation.refresh();
    const thoughts = this.#thoughts ?? thinkingBot(simulation)?.think();
    // If it throws, it begins again the next time.
    this.#thoughts = undefined;
    const thought = thoughts?.next();
    if (thought?.done) return thought.value;
    this.#thoughts = thoughts;
    return undefined;
  }

  get #bookmark(): Bookmark & { loops: Loops } {
    return { ...this.playback.bookmark, loops: [...this.playback.simulation.effects.loops] };
  }

  #leaveBookmark(): void {
    const bookmark = this.#bookmark;
    this.#bookmarks.push(bookmark);
    this.#bytes += bytesIn(bookmark.state);
    if (this.#bytes < BOOKMARK_BUDGET) return;
    this.#bookmarks = this.#bookmarks.filter((_, i) => i % 2 === 0);
    [this.#spacing, this.#bytes] = [2 * this.#spacing, this.#bytes / 2];
  }
}
