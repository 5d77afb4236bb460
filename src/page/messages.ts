import { IllegalMove, PluginError } from '../interfaces/errors.ts';
import { messageOf } from '../life/arguments.ts';

/** Something that the player may choose to do about a message. */
export interface Offer {
  readonly label: string;
  run(): void | Promise<void>;
}

export interface Message {
  readonly text: string;
  /** A problem or an offer stays until it is dismissed or the player moves on. Anything else goes by itself. */
  readonly problem: boolean;
  readonly offers: readonly Offer[];
}

/** What the page has to tell the player. `MessageLine` shows it. */
export class Messages {
  shown: Message | undefined;
  /** What only a screen reader hears. The count grows each time, so that the same words twice are read twice. */
  spoken = { text: '', count: 0 };
  /** Whether the message that is shown still has a reason to be. */
  #lasts = (): boolean => true;
  #insisted: Message | undefined;
  readonly #reword: (text: string) => string;
  readonly #onChange: () => void;

  constructor(reword: (text: string) => string, onChange: () => void) {
    this.#reword = reword;
    this.#onChange = onChange;
  }

  /** Shows a message for about as long as it takes to read twice, and only while its cause `lasts`. */
  inform(text: string, lasts = (): boolean => true): void {
    const until = performance.now() + 4000 + text.length * 80;
    this.#show(
      { text: this.#reword(text), problem: false, offers: [] },
      () => performance.now() < until && lasts(),
    );
  }

  warn(text: string, ...offers: Offer[]): void {
    this.#show({ text: this.#reword(text), problem: true, offers });
  }

  /** Shows news that stays, like a problem, since there is something to do about it for as long as its cause `lasts`. */
  offer(text: string, offer: Offer, lasts?: () => boolean): void {
    this.#show({ text: this.#reword(text), problem: false, offers: [offer] }, lasts);
  }

  /** Shows a problem that comes back after any other message, until it is answered, dismissed or withdrawn. */
  insist(text: string, offer: Offer): void {
    this.warn(text, offer);
    this.#insisted = this.shown;
  }

  /** Takes back the problem given to `insist`, since it has been solved. */
  withdraw(): void {
    if (this.#insisted && this.shown === this.#insisted) this.dismiss();
    this.#insisted = undefined;
  }

  /** Takes the message away, since the player has gone on to something else. */
  moveOn(): void {
    if (this.shown !== this.#insisted) this.dismiss();
  }

  dismiss(): void {
    if (this.shown === this.#insisted) this.#insisted = undefined;
    this.#show(this.#insisted);
  }

  /** Takes the message away if its time is up or its cause has gone. */
  expire(): void {
    if (!this.#lasts()) this.dismiss();
  }

  /** Says something to a screen reader alone. */
  announce(text: string): void {
    this.spoken = { text, count: this.spoken.count + 1 };
    this.#onChange();
  }

  /** Says what went wrong. A refused move is shown as plain news, which goes by itself. */
  report(error: unknown, ...offers: Offer[]): void {
    if (error instanceof PluginError) console.error(error.message, error.cause ?? '');
    if (error instanceof IllegalMove) this.inform(error.message);
    else this.warn(messageOf(error), ...offers);
  }

  /** Does something that may fail, now or later, and tells the player if it does. */
  attempt(action: () => void | Promise<void>): void {
    try {
      void action()?.catch((error: unknown) => this.report(error));
    } catch (error) {
      this.report(error);
    }
  }

  #show(message: Message | undefined, lasts = (): boolean => true): void {
    this.shown = message;
    this.#lasts = lasts;
    this.#onChange();
  }
}
