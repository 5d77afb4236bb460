import { render, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import styles from '../styles/dialogs.css?inline';
import { CloseButton } from '../panels/buttons.tsx';
import { useListener } from '../panels/live.ts';
import type { Dialogs } from './dialogs.ts';

interface Dialog {
  readonly title: string;
  readonly wide?: boolean;
  readonly content: ComponentChildren;
  /** Called however it closes. */
  readonly onClose?: () => void;
}

/** Shows a modal dialog in place of any that is open. The browser returns the focus when it closes. */
export function openDialog(dialogs: Dialogs, dialog: Dialog): void {
  const holder = document.createElement('div');
  dialogs.begin(() => {
    holder.querySelector('dialog')?.close();
    render(null, holder);
    holder.remove();
    dialog.onClose?.();
  });
  holder.style.display = 'contents';
  render(<Modal {...dialog} close={() => dialogs.close()} />, dialogs.surface.root.appendChild(holder));
}

function Modal({ title, wide, content, close }: Dialog & { close: () => void }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    // Left to choose the focus, `showModal` would scroll the page around a frame to it. Being inert is slow for a long list.
    dialog.inert = window.top !== window;
    dialog.showModal();
    dialog.inert = false;
    const first = dialog.querySelector<HTMLInputElement>('[data-first]');
    (first ?? dialog.querySelector('button'))?.focus({ preventScroll: true });
    first?.select();
  }, []);
  // The dialog has no padding, so only a press on its backdrop has it as the target.
  const onMouseDown = useListener((event: MouseEvent) => {
    if (event.target !== element.current) return;
    event.preventDefault();
    // A stray press must not throw away what has been typed into a form.
    const fields = element.current?.querySelectorAll<HTMLInputElement>('form input') ?? [];
    if ([...fields].every(({ value, defaultValue }) => value === defaultValue)) close();
  });
  const onClose = useListener(close);
  return (
    <dialog
      ref={element}
      class={`lf-dialog ${wide ? 'lf-wide' : ''}`}
      aria-label={title}
      onCancel={onClose}
      onClose={onClose}
      onMouseDown={onMouseDown}
      onKeyDown={keepFocus}
    >
      <style>{styles}</style>
      <div class="lf-dialog-head">
        <h2>{title}</h2>
        <CloseButton label="Close" onPress={close} />
      </div>
      <div class="lf-dialog-body">{content}</div>
    </dialog>
  );
}

/** A modal dialog would let Tab go on to the browser's own controls. */
function keepFocus(event: KeyboardEvent & { currentTarget: HTMLDialogElement }): void {
  if (event.key !== 'Tab') return;
  const stops = event.currentTarget.querySelectorAll<HTMLElement>(
    'button, input, select, textarea, a[href], [tabindex="0"]',
  );
  const visible = [...stops].filter((stop) => stop.offsetParent !== null);
  const [edge, other] = event.shiftKey ? [visible[0], visible.at(-1)] : [visible.at(-1), visible[0]];
  if (event.target !== edge) return;
  event.preventDefault();
  other?.focus();
}
