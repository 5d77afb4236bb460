import type { Simulation } from '../engine/state/simulation.ts';
import { bytesIn } from './size.ts';
import { Playback, type Bookmark } from './playback.ts';
import type { Work } from './read.ts';
import type { Replay } from './replay.ts';

const MOST_BOOKMARKS = 1024;
const BOOKMARK_BUDGET = 64 * 1024 * 1024;

/** Moves a simulation to any step of a replay. It leaves bookmarks as it plays, so that no way is long a second time. */
export class Timeline {
  readonly playback: Playback;
  /** The steps that have been found to lie in the middle of a move, after a choice that prepares it. */
  readonly midMove: Set<number>;
  /** In order, one for each `#spacing` steps that have been played. */
  #bookmarks: Bookmark[];
  #spacing: number;
  #bytes = 0;

  /** Puts the simulation in the replay's first state. `earlier` is a timeline of that replay on another simulation. */
  constructor(replay: Replay, simulation: Simulation, earlier?: Timeline) {
    this.playback = new Playback(replay, simulation);
    this.midMove = earlier?.midMove ?? new Set();
    this.#bookmarks = earlier ? earlier.#bookmarks : [this.playback.bookmark];
    this.#spacing = earlier ? earlier.#spacing : Math.ceil((replay.length + 1) / MOST_BOOKMARKS);
  }

  step(): void {
    const { playback } = this;
    if (playback.step() && !playback.isOver) this.midMove.add(playback.at);
    if (playback.at !== this.#bookmarks.length * this.#spacing) return;
    const { bookmark } = playback;
    this.#bookmarks.push(bookmark);
    this.#bytes += bytesIn(bookmark.state);
    if (this.#bytes < BOOKMARK_BUDGET) return;
    this.#bookmarks = this.#bookmarks.filter((_, i) => i % 2 === 0);
    [this.#spacing, this.#bytes] = [2 * this.#spacing, this.#bytes / 2];
  }

  *seek(target: number): Work<void> {
    const { playback } = this;
    const nearest = this.#bookmarks[Math.min(Math.floor(target / this.#spacing), this.#bookmarks.length - 1)];
    if (target < playback.at || nearest.at > playback.at) playback.goTo(nearest);
    while (playback.at < target) {
      this.step();
      yield playback.at / target;
    }
  }
}
