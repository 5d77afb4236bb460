import { messageOf } from '../../engine/errors.ts';
import { formatCount } from '../../life/limits.ts';
import { discard, el, listen, type Child } from '../dom.ts';
import { icon } from '../panels/icons.ts';
import type { Playfield } from '../playfield.ts';

/** Shows a modal dialog in place of any that is open. The browser returns the focus when it closes. */
export function openDialog(
  playfield: Playfield,
  title: string,
  width: 'narrow' | 'wide',
  ...content: Child[]
): HTMLDialogElement {
  playfield.signal.throwIfAborted();
  playfield.dialog?.close();
  const close = el(
    'button',
    { type: 'button', class: 'lf-plain', 'aria-label': 'Close', onclick: () => dialog.close() },
    icon('cancel'),
  );
  const dialog = el(
    'dialog',
    { class: `lf-dialog lf-${width}`, 'aria-label': title },
    el('div', { class: 'lf-dialog-head' }, el('h2', {}, title), close),
    el('div', { class: 'lf-dialog-body' }, ...content),
  );
  listen(dialog, 'close', () => discard(dialog));
  // The dialog has no padding, so only a press on its backdrop has it as the target.
  listen(dialog, 'mousedown', (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    dialog.close();
  });
  listen(dialog, 'keydown', (event) => event.key === 'Tab' && keepFocus(dialog, event));
  playfield.root.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A modal dialog would let Tab go on to the browser's own controls. */
function keepFocus(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const stops = [
    ...dialog.querySelectorAll<HTMLElement>('button, input, select, textarea, a[href], [tabindex="0"]'),
  ];
  const visible = stops.filter((stop) => stop.offsetParent !== null);
  const [edge, other] = event.shiftKey ? [visible[0], visible.at(-1)] : [visible.at(-1), visible[0]];
  if (event.target !== edge) return;
  event.preventDefault();
  other?.focus();
}

/** A form in a dialog. If `submit` throws, the form stays open with what was typed, and shows why. */
export function openForm(
  playfield: Playfield,
  title: string,
  action: string,
  fields: Child[],
  submit: () => void,
): void {
  const problem = el('p', { class: 'lf-form-problem', role: 'alert' });
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    try {
      submit();
      dialog.close();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  const form = el(
    'form',
    { novalidate: true, onsubmit },
    ...fields,
    problem,
    el('button', { class: 'lf-primary' }, action),
  );
  const dialog = openDialog(playfield, title, 'narrow', form);
  form.querySelector('input')?.select();
  form.querySelector('input')?.focus();
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return el('label', {}, el('span', {}, label), control);
}

/** Asks whether to build a large board. */
export function confirmLarge(playfield: Playfield, cells: number): Promise<boolean> {
  const megabytes = formatCount(Math.ceil(cells / 200_000) * 50);
  const answer = (value: string) => (): void => dialog.close(value);
  const dialog = openDialog(
    playfield,
    'Build a large board?',
    'narrow',
    el(
      'p',
      {},
      `It has ${formatCount(cells)} cells. Building it takes some seconds and about ${megabytes} MB of memory.`,
    ),
    el(
      'div',
      { class: 'lf-offers' },
      el('button', { type: 'button', class: 'lf-primary', onclick: answer('yes') }, 'Build it'),
      el('button', { type: 'button', onclick: answer('no') }, 'Keep this board'),
    ),
  );
  // Not `listen`, since a dialog is discarded as it closes.
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes'), { once: true }),
  );
}

/** Shows some text, selected for copying. */
export function showText(playfield: Playfield, title: string, explanation: string, text: string): void {
  const box = el('textarea', { readonly: true, rows: 6, 'aria-label': title }, text);
  openDialog(playfield, title, 'narrow', el('p', {}, explanation), box);
  box.focus();
  box.select();
}
