import snowyWindow from '../../../assets/window.svg?raw';
import { CREATURES, urlOf } from '../../view/sprites/art.ts';
import { describeEnding, type Command } from '../../engine/controls/commands.ts';
import { discard, el, fill, setText, show } from '../dom.ts';
import { GamePanel } from './game-panel.ts';
import type { Playfield } from '../playfield.ts';
import { reasonFor } from '../editing/pointed.ts';
import { StatusBar } from './status-bar.ts';
import base from '../styles/base.css?inline';
import dialogs from '../styles/dialogs.css?inline';
import game from '../styles/game.css?inline';
import playfieldStyles from '../styles/playfield.css?inline';
import { Toolbars } from './toolbars.ts';

/** Where everything stands in the playfield's element. */
export class Layout {
  readonly #playfield: Playfield;
  readonly #statusBar = new StatusBar();
  readonly #cursor = el('span', { 'data-testid': 'cursor' });
  readonly #reason = el('strong', { 'data-testid': 'reason' });
  readonly #pointed = el('p', { class: 'lf-pointed' }, this.#cursor, this.#reason);
  readonly #toolbars: Toolbars;
  #panel: GamePanel;

  constructor(playfield: Playfield, gameCommands: readonly Command[]) {
    const { root, board, messages, about, population, fileInput, ownsPage } = playfield;
    this.#playfield = playfield;
    this.#toolbars = new Toolbars(playfield);
    this.#panel = new GamePanel(playfield, gameCommands);
    const { top, bottom, fit, context } = this.#toolbars;
    const name = el(
      ownsPage ? 'h1' : 'p',
      { class: 'lf-name' },
      el('img', { src: urlOf(CREATURES.content), alt: '' }),
      el('span', {}, 'Lifefield'),
    );
    const scenery = el('div', { class: 'lf-window' });
    scenery.style.backgroundImage = `url("${urlOf(snowyWindow)}")`;
    fill(
      scenery,
      board,
      el('div', { class: 'lf-corner lf-left' }, about.element, population.element),
      el('div', { class: 'lf-corner lf-right' }, fit),
      this.#panel.endScreen,
      el('div', { class: 'lf-dock' }, context, this.#pointed, messages.element),
    );
    fill(
      root,
      el('style', {}, base, playfieldStyles, dialogs, game),
      el('div', { class: 'lf-top' }, name, this.#statusBar.element, top),
      el('div', { class: 'lf-middle' }, scenery, this.#panel.element),
      bottom,
      messages.spoken,
      fileInput,
    );
  }

  /** For a new world, whose plugins have declared everything again. */
  replaceGamePanel(gameCommands: readonly Command[]): void {
    const old = this.#panel;
    if ([old.element, old.endScreen].some((part) => part.matches(':focus-within')))
      this.#playfield.focusBoard();
    this.#panel = new GamePanel(this.#playfield, gameCommands);
    old.element.replaceWith(this.#panel.element);
    old.endScreen.replaceWith(this.#panel.endScreen);
    discard(old.element, old.endScreen);
  }

  refresh(): void {
    const { driver, editor, messages, population, board, lens } = this.#playfield;
    const { pointed } = editor;
    this.#statusBar.refresh(driver);
    this.#toolbars.refresh();
    population.refresh();
    messages.refresh(describeEnding(driver));
    setText(this.#cursor, pointed ? `${pointed.x}, ${pointed.y}` : '');
    setText(this.#reason, (pointed && reasonFor(this.#playfield, pointed)) ?? '');
    show(this.#pointed, pointed !== undefined);
    this.#pointed.classList.toggle('lf-explaining', lens);
    if (board.dataset.tool !== editor.tool) board.dataset.tool = editor.tool;
    this.#panel.refresh();
  }
}
