import type { Command } from '../../engine/controls/commands.ts';
import { el, fill, listen, setAttribute } from '../dom.ts';
import { icon } from './icons.ts';

const KEY_SIGNS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** A key as the help and the tooltips show it. */
export function keyLabel(key: string): string {
  return key.replace(/Arrow\w+/, (arrow) => KEY_SIGNS[arrow] ?? arrow);
}

/** A set of buttons that keep up with their commands. */
export class Buttons {
  readonly #press: (command: Command, byPointer: boolean) => void;
  readonly #refreshers: (() => void)[] = [];

  constructor(press: (command: Command, byPointer: boolean) => void) {
    this.#press = press;
  }

  /** A command's button. `face` is what it shows in place of the command's own icon and label. */
  add(command: Command, face?: Node | string): HTMLButtonElement {
    const button = el('button', { type: 'button', 'data-command': command.name });
    if (command.release) holdWith(button, command);
    else listen(button, 'click', (event) => this.#press(command, event.detail > 0));

    let shownLabel: string | undefined;
    const refresh = (): void => {
      const { label, keys } = command;
      if (label !== shownLabel) {
        shownLabel = label;
        button.title = keys.length > 0 ? `${label} (${keyLabel(keys[0])})` : label;
        button.setAttribute('aria-label', label);
        if (face) fill(button, face);
        else fill(button, icon(command.icon ?? command.name), el('span', {}, label));
      }
      // Not `disabled`, which would drop the focus and could not say why.
      setAttribute(button, 'aria-disabled', command.enabled?.() === false ? 'true' : undefined);
      setAttribute(button, 'aria-pressed', command.pressed && String(command.pressed()));
    };
    this.#refreshers.push(refresh);
    refresh();
    return button;
  }

  refresh(): void {
    for (const refresh of this.#refreshers) refresh();
  }
}

function holdWith(button: HTMLButtonElement, command: Command): void {
  const press = (event: Event): void => {
    event.preventDefault();
    command.run();
  };
  button.classList.add('lf-held');
  listen(button, 'pointerdown', press);
  listen(button, 'keydown', (event) => (event.key === ' ' || event.key === 'Enter') && press(event));
  listen(button, 'contextmenu', (event) => event.preventDefault());
  for (const end of ['pointerup', 'pointerleave', 'pointercancel', 'keyup', 'blur'] as const) {
    listen(button, end, () => command.release?.());
  }
}
