// Any key takes an ordinary message away, and the player is often in the middle of pressing some. These stay.
import { IllegalMove } from '../../interfaces/errors.ts';
import { messageOf } from '../../life/arguments.ts';
import { replayOffer } from '../../page/downloads.ts';
import type { Message, Offer } from '../../page/messages.ts';
import type { Feature, Page } from '../../page/page.ts';
import { writeReplay } from '../../replay/write.ts';
import type { Change } from '../../session/display.ts';
import { CAUSES } from '../twins.ts';

/** The feature that tells of an error, with its replay, and of a game that is not exact. */
export class Notices implements Feature {
  readonly #page: Page;
  #failure: Message | undefined;
  #replay: Offer | undefined;
  #difference: Message | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  offerFor(error: unknown): undefined {
    const { simulation, messages } = this.#page;
    if (error instanceof IllegalMove) return;
    try {
      this.#replay = replayOffer(simulation, writeReplay(simulation));
    } catch {
      // The error may be that the state cannot be saved.
      return;
    }
    // The page keeps a remark until its words change, so this button must not hold on to one replay.
    const download = { label: this.#replay.label, run: () => this.#replay?.run() };
    const dismiss = { label: 'Dismiss', run: () => (this.#failure = undefined) };
    this.#failure = { text: messageOf(error), problem: true, offers: [download, dismiss] };
    // It takes the place of the message that the page is about to show.
    queueMicrotask(() => messages.dismiss());
  }

  tellOfDifference(difference: string): void {
    const shared =
      'If the twin shares a variable with the game, such as one outside setup, it has changed that too.';
    console.warn(`${difference}\n${CAUSES}\n${shared}`);
    const dismiss = { label: 'Dismiss', run: () => (this.#difference = undefined) };
    const text = `${difference} The console lists the likely causes.`;
    this.#difference = { text, problem: true, offers: [dismiss] };
  }

  remark(): Message | undefined {
    return this.#failure ?? this.#difference;
  }

  changed({ kind }: Change): void {
    if (kind !== 'edit' || !this.#page.simulation.can.tick) this.#failure = undefined;
  }
}
