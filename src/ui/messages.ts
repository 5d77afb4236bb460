import { discard, el, fill, setText, show } from './dom.ts';
import { icon } from './panels/icons.ts';

/** Something that the player may choose to do about a message. */
export interface Offer {
  readonly label: string;
  run(): void;
}

interface Message {
  readonly text: string;
  readonly problem: boolean;
  readonly offers: readonly Offer[];
  readonly until: number;
}

/** The line of messages, and what only a screen reader hears. */
export class Messages {
  readonly element: HTMLElement;
  readonly spoken = el('div', { class: 'lf-unseen', 'aria-live': 'polite' });
  readonly #text = el('p', { role: 'status', 'data-testid': 'status' });
  readonly #offers = el('div', { class: 'lf-offers' });
  readonly #afterOffer: () => void;
  #message: Message | undefined;
  #insisted: Message | undefined;

  constructor(afterOffer: () => void) {
    this.#afterOffer = afterOffer;
    this.element = el('div', { class: 'lf-message' }, this.#text, this.#offers);
  }

  /** Shows a message for about as long as it takes to read twice. */
  inform(text: string): void {
    this.#show({ text, problem: false, offers: [], until: performance.now() + 4000 + text.length * 80 });
  }

  /** Shows a problem that comes back after any other message, until it is answered, dismissed or withdrawn. */
  insist(text: string, offer: Offer): void {
    this.warn(text, offer);
    this.#insisted = this.#message;
  }

  withdraw(): void {
    if (this.#insisted && this.#message === this.#insisted) this.dismiss();
    this.#insisted = undefined;
  }

  /** Shows a problem, until it is dismissed or the player moves on. */
  warn(text: string, ...offers: Offer[]): void {
    this.#show({ text, problem: true, offers, until: Infinity });
  }

  /** Takes the message away, unless it waits for an answer. */
  moveOn(): void {
    if (this.#message?.offers.length === 0) this.dismiss();
  }

  dismiss(): void {
    if (this.#message === this.#insisted) this.#insisted = undefined;
    this.#show(this.#insisted);
  }

  announce(text: string): void {
    // A new node, so that the same words twice are still read twice.
    fill(this.spoken, el('span', {}, text));
  }

  /** `standing` is shown whenever there is no other message. */
  refresh(standing = ''): void {
    if (this.#message && performance.now() > this.#message.until) this.dismiss();
    const text = this.#message?.text ?? standing;
    setText(this.#text, text);
    this.element.classList.toggle('lf-empty', text === '');
  }

  #show(message: Message | undefined): void {
    this.#message = message;
    const answer = (offer?: Offer) => (): void => {
      this.dismiss();
      this.#afterOffer();
      offer?.run();
    };
    discard(...this.#offers.children);
    fill(
      this.#offers,
      ...(message?.offers ?? []).map((offer) =>
        el('button', { type: 'button', onclick: answer(offer) }, offer.label),
      ),
      el(
        'button',
        { type: 'button', 'aria-label': 'Dismiss', class: 'lf-plain', onclick: answer() },
        icon('cancel'),
      ),
    );
    show(this.#offers, message?.until === Infinity);
    this.element.classList.toggle('lf-problem', message?.problem === true);
    this.refresh();
  }
}
