import type { Command } from '../../engine/controls/commands.ts';
import { Buttons } from './buttons.ts';
import { el, setText, show } from '../dom.ts';
import { icon } from './icons.ts';
import type { Playfield } from '../playfield.ts';

/** A plugin's name as a heading: `old-age` becomes "Old age". */
export function titleOf(name: string): string {
  return name.replace(/[-_]/g, ' ').replace(/^./, (letter) => letter.toUpperCase());
}

/** What the plugins put on the page: their status lines, buttons and help, and the end screen. */
export class GamePanel {
  readonly element: HTMLElement;
  readonly endScreen: HTMLElement;
  readonly #playfield: Playfield;
  readonly #buttons: Buttons;
  readonly #lines: { row: HTMLElement; shown: HTMLElement; value: () => string | number | undefined }[];
  readonly #result = el('h2', { 'data-testid': 'result' });

  constructor(playfield: Playfield, commands: readonly Command[]) {
    const { plugins, declarations } = playfield.environment;
    const { statusLines, help, turnBased } = declarations;
    this.#playfield = playfield;
    this.#buttons = new Buttons((command, byPointer) => playfield.press(command, byPointer));
    this.#lines = statusLines.map(({ label, value }) => {
      const shown = el('dd');
      return { row: el('div', {}, el('dt', {}, label), shown), shown, value };
    });

    const playing = commands.filter(({ when }) => when !== 'over');
    const groups = [...new Set(playing.map(({ group }) => group))];
    const title = plugins.map(({ name }) => titleOf(name)).join(' and ');
    this.element = el(
      'section',
      {
        class: 'lf-game',
        'aria-label': title,
        tabindex: 0,
        hidden: this.#lines.length + playing.length + help.length === 0,
      },
      el('h2', {}, title),
      // By the clock, these lines would never stop talking.
      el('div', { 'aria-live': turnBased && 'polite' }, el('dl', {}, ...this.#lines.map(({ row }) => row))),
      el(
        'div',
        { class: 'lf-controls' },
        ...groups.map((name) =>
          this.#group(
            name,
            playing.filter(({ group }) => group === name),
          ),
        ),
      ),
      ...help.map((paragraph) => el('p', {}, paragraph)),
    );

    const again = playfield.ownCommands.filter(({ name }) => name === 'new');
    const choices = [
      ...commands.filter(({ when }) => when === 'over').map((command) => this.#add(command)),
      ...again.map((command) => this.#buttons.add({ ...command, label: 'Play again' })),
    ];
    this.endScreen = el(
      'div',
      { class: 'lf-end lf-card', hidden: true },
      this.#result,
      el('div', { class: 'lf-offers' }, ...choices),
    );
  }

  refresh(): void {
    const { environment, messages } = this.#playfield;
    const result = environment.result ?? '';
    if (result && result !== this.#result.textContent) messages.announce(result);
    if (!result && this.endScreen.matches(':focus-within')) this.#playfield.focusBoard();
    setText(this.#result, result);
    show(this.endScreen, environment.result !== null);
    this.#buttons.refresh();
    for (const { row, shown, value } of this.#lines) {
      const text = String(value() ?? '');
      setText(shown, text);
      show(row, text !== '');
      row.classList.toggle('lf-long', text.length > 18);
    }
  }

  #group(name: string, commands: readonly Command[]): HTMLElement {
    const isPad = commands.filter(arrowOf).length >= 2;
    const buttons = commands.map((command) => {
      const arrow = isPad ? arrowOf(command) : undefined;
      const button = this.#add(command, icon(arrow ?? ''));
      if (isPad)
        button.dataset.place =
          arrow ?? (command === commands.find((other) => !arrowOf(other)) ? 'middle' : 'below');
      return button;
    });
    const heading = name && el('h3', {}, name);
    return el(
      'div',
      { role: 'group', 'aria-label': name || undefined },
      heading,
      el('div', { class: isPad ? 'lf-pad' : 'lf-offers' }, ...buttons),
    );
  }

  #add(command: Command, fallback?: Node): HTMLButtonElement {
    return this.#buttons.add(command, command.icon ?? fallback ?? command.label);
  }
}

function arrowOf({ keys }: Command): string | undefined {
  return /Arrow\w+$/.exec(keys[0] ?? '')?.[0];
}
