import { ExternalLink, Pause, Play, RefreshCw, StepForward, type IconNode } from 'lucide';
import { DEFAULT_SPEED } from '../engine/plugins/play-state.ts';
import { messageOf } from '../life/arguments.ts';
import { formatCount, LONGEST_LINK } from '../life/limits.ts';
import { downloadSave } from '../page/downloads.ts';
import { linkHash } from '../page/keeping/links.ts';
import { writeLink } from '../page/keeping/share.ts';
import { spellSpeed } from '../workbench/address.ts';
import { element, labeled, siteLink } from './elements.ts';
import type { Player } from './player.ts';
import type { Wanted } from './read-tag.ts';

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

/** What is under a tag's board: a line for messages, the buttons, the counts, and the way to the playfield. */
export class Controls {
  readonly elements: readonly HTMLElement[];
  readonly #home: string;
  readonly #wanted: Wanted;
  readonly #player: Player;
  readonly #note = element('p', { class: 'note', role: 'status', tabindex: '0' });
  readonly #generation = element('b', { 'data-testid': 'generation' });
  readonly #population = element('b', { 'data-testid': 'population' });
  readonly #play: HTMLButtonElement;
  readonly #open: HTMLAnchorElement;
  /** The board's revision when the link was last written, and whether the link could hold it. */
  #linked = { revision: -1, fits: false };

  constructor(home: string, wanted: Wanted, player: Player, onPress: () => void) {
    this.#home = home;
    this.#wanted = wanted;
    this.#player = player;
    const button = (name: string, icon: IconNode, run: () => void): HTMLButtonElement => {
      const made = labeled(element('button', { type: 'button' }), name, icon);
      made.onclick = () => {
        run();
        onPress();
      };
      return made;
    };
    this.#play = button('Play', Play, () => (player.running ? player.pause() : player.play()));
    this.#play.className = 'primary';
    this.#open = labeled(siteLink(home, ''), 'Open in the full playfield', ExternalLink);
    // The link takes time to write, so that waits until it may be followed or copied.
    this.#open.onpointerenter = this.#open.onpointerdown = this.#open.onfocus = () => void this.#writeLink();
    this.#open.onclick = (event) => this.#follow(event);
    // A narrow tag shows only the first letters.
    const count = (name: string, value: HTMLElement): HTMLElement =>
      element('div', {}, name.slice(0, 3), element('span', {}, name.slice(3)), ' ', value);
    const bar = element(
      'div',
      { class: 'bar' },
      this.#play,
      button('Step', StepForward, () => player.step()),
      button('Restart', RefreshCw, () => player.restart()),
      element(
        'div',
        { class: 'counts' },
        count('Generation', this.#generation),
        count('Population', this.#population),
      ),
      this.#open,
    );
    this.elements = [this.#note, bar];
  }

  update(): void {
    const { generation, population } = this.#wanted.simulation.environment;
    const [name, icon] = this.#player.running ? ['Pause', Pause] : ['Play', Play];
    if (this.#play.title !== name) labeled(this.#play, name, icon);
    showCount(this.#generation, generation);
    showCount(this.#population, population);
  }

  tell(...message: (string | Node)[]): void {
    this.#note.replaceChildren(...message);
    this.#note.hidden = this.#note.textContent === '';
  }

  /** Points the link at the board as it is now. Returns whether a link can hold that. */
  #writeLink(): boolean {
    const { simulation, speed, follow } = this.#wanted;
    // One click comes with a hover, a press and a focus.
    if (this.#linked.revision === simulation.revision) return this.#linked.fits;
    const query = [
      ...(speed === DEFAULT_SPEED ? [] : [`speed=${spellSpeed(speed)}`]),
      ...(follow ? ['follow'] : []),
    ].join('&');
    try {
      const { kind, packed } = writeLink(simulation);
      const fits = packed.length <= LONGEST_LINK;
      this.#open.href = siteLink(
        this.#home,
        (query && `?${query}`) + (fits ? linkHash(kind, packed) : ''),
      ).href;
      this.#linked = { revision: simulation.revision, fits };
      return fits;
    } catch {
      // It is too large even for a save, which the click will say.
      return false;
    }
  }

  #follow(event: MouseEvent): void {
    // The second half of a double tap would open a second tab.
    if (event.detail > 1) return event.preventDefault();
    if (this.#writeLink()) return;
    event.preventDefault();
    try {
      downloadSave(this.#wanted.simulation);
      const playfield = siteLink(this.#home, '', 'the playfield');
      this.tell(
        'This board is too large for a link, so it was downloaded. Drop the file on ',
        playfield,
        '.',
      );
    } catch (error) {
      this.tell(messageOf(error));
    }
  }
}

function showCount(place: HTMLElement, count: number): void {
  const text = count < 100_000 ? formatCount(count) : SHORT.format(count);
  if (place.textContent !== text) place.textContent = text;
  place.title = formatCount(count);
}
