import { formatCount } from '../../life/limits.ts';
import { Buttons } from './buttons.ts';
import { el, setAttribute, setText, show } from '../dom.ts';
import type { Playfield } from '../playfield.ts';

/** The few commands that have a button on the first screen, and those that appear with a selection, a stamp or a task. */
export class Toolbars {
  readonly top: HTMLElement;
  readonly bottom: HTMLElement;
  readonly fit: HTMLElement;
  readonly context: HTMLElement;
  readonly #playfield: Playfield;
  readonly #buttons: Buttons;
  readonly #selection: HTMLElement;
  readonly #stamp: HTMLElement;
  readonly #task: HTMLElement;
  readonly #taskLabel = el('span');
  readonly #progress = el('progress', { 'aria-label': 'Progress' });

  constructor(playfield: Playfield) {
    this.#playfield = playfield;
    this.#buttons = new Buttons((command, byPointer) => playfield.press(command, byPointer));
    const { locked, turnBased } = playfield.environment.declarations;
    this.top = this.#group('Page', 'games', 'share', 'help', 'menu');
    this.fit = this.#group('View', 'fit');
    this.bottom = el(
      'div',
      { class: 'lf-toolbar' },
      !turnBased && this.#group('Time', 'step-back', 'play', 'step', 'slower', 'faster', 'restart'),
      turnBased && this.#group('Game', 'undo', 'redo', 'restart', 'new'),
      !locked &&
        this.#group('Tools', 'draw', 'select', 'pan', 'library', 'lens', ...(turnBased ? [] : ['undo'])),
    );
    this.#selection = this.#group('Selection', 'copy', 'cut', 'delete', 'identify', 'cancel');
    this.#stamp = this.#group('Stamp', 'turn-left', 'turn-right', 'flip-x', 'flip-y', 'cancel');
    this.#task = this.#group('Task', 'cancel');
    this.#task.prepend(this.#taskLabel, this.#progress);
    this.context = el('div', { class: 'lf-context' }, this.#selection, this.#stamp, this.#task);
  }

  refresh(): void {
    const { editor, viewport, driver, tasks, environment } = this.#playfield;
    const { jump } = driver;
    const task = jump
      ? {
          label: `Generation ${formatCount(jump.reached)} of ${formatCount(jump.target)}`,
          progress: (jump.reached - environment.generation) / (jump.target - environment.generation),
        }
      : tasks.current;
    this.#buttons.refresh();
    setText(this.#taskLabel, task?.label ?? '');
    setAttribute(this.#progress, 'value', task?.progress?.toFixed(3));
    show(this.#task, task !== undefined);
    show(this.#stamp, !task && editor.stamp !== undefined);
    show(this.#selection, !task && editor.selection !== undefined);
    show(this.fit, !viewport.fitted || environment.edges === 'none');
  }

  /** The buttons of those commands that this playfield offers. */
  #group(label: string, ...names: string[]): HTMLElement {
    const commands = names.flatMap((name) =>
      this.#playfield.ownCommands.filter((command) => command.name === name),
    );
    return el(
      'div',
      { class: 'lf-group', role: 'group', 'aria-label': label },
      ...commands.map((command) => this.#buttons.add(command)),
    );
  }
}
