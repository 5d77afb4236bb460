import { findByKey, type KeyPress } from '../../session/keys.ts';
import type { CommandTable } from '../commands/table.ts';
import { isTextBox, type Surface } from '../surface.ts';

/** Runs the command for each key. In someone else's page, it hears keys only while the focus is inside it. */
export function listenToKeys({ root, ownsPage, signal }: Surface, commands: CommandTable): void {
  function onKeyDown(event: KeyboardEvent): void {
    const typed = pressOf(event);
    if (!typed) return;
    const press = findByKey(commands.all, typed) ? typed : { ...typed, key: keyByPlace(event) };
    if (isForTarget(event, press)) return;
    const command = findByKey(commands.all, press);
    // Only the paste event that follows may read the clipboard without asking.
    if (!command || (command.name === 'paste' && press.ctrl)) return;
    event.preventDefault();
    // By the key's place on the keyboard, since Shift can change its name before it is let go.
    if (command.held) command.held.press(event.code);
    else if (!event.repeat || command.repeats) commands.run(command, event.key);
  }

  const source: GlobalEventHandlers = ownsPage ? document : root;
  source.addEventListener('keydown', onKeyDown, { signal });
}

function pressOf(event: KeyboardEvent): KeyPress | undefined {
  if (event.isComposing || event.defaultPrevented || !event.key) return undefined;
  const { key, shiftKey: shift } = event;
  // Many layouts type [ or > with AltGr or Option. Any other use of Alt is the browser's.
  if (event.altKey)
    return /^[^\p{L}\p{N} ]$/u.test(key) && !event.metaKey ? { key, ctrl: false, shift } : undefined;
  return { key, ctrl: event.ctrlKey || event.metaKey, shift };
}

/** What these places type on a US keyboard, without Shift and with it. */
const SIGNS: Record<string, string | undefined> = {
  BracketLeft: '[{',
  BracketRight: ']}',
  Comma: ',<',
  Period: '.>',
};

/** A key of another alphabet, such as Russian or Greek, counts as what its place types on a US keyboard. */
function keyByPlace({ key, code, shiftKey }: KeyboardEvent): string {
  if (!/^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key)) return key;
  return /^Key([A-Z])$/.exec(code)?.[1] ?? SIGNS[code]?.[Number(shiftKey)] ?? key;
}

/** Whether the key belongs to a text box, a dialog, a focused button or selected text, and not to a command. */
function isForTarget({ target }: KeyboardEvent, { key, ctrl }: KeyPress): boolean {
  if (target instanceof HTMLInputElement && target.type === 'range')
    return /^(Arrow|Page|Home|End)/.test(key);
  if (isTextBox(target)) return true;
  if (ctrl && key.toUpperCase() === 'C' && getSelection()?.isCollapsed === false) return true;
  if (!(target instanceof Element)) return false;
  return (
    target.closest('dialog') !== null ||
    ((key === ' ' || key === 'Enter') && target.matches('button, a, summary'))
  );
}
