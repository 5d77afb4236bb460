import { render, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CloseButton } from '../panels/buttons.tsx';
import { useListener } from '../panels/live.ts';
import type { Surface } from '../surface.ts';

export interface Dialog {
  readonly title: string;
  readonly wide?: boolean;
  readonly content: ComponentChildren;
  /** Called however it closes. */
  readonly onClose?: () => void;
}

/** The one modal dialog of a playfield. The browser returns the focus when it closes. */
export class Dialogs {
  /** Called just before one opens. */
  onOpen: (() => void) | undefined;
  readonly #surface: Surface;
  #open: { dialog: Dialog; holder: HTMLElement } | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Shows a dialog in place of any that is open. */
  open(dialog: Dialog): void {
    this.#surface.signal.throwIfAborted();
    this.close();
    this.onOpen?.();
    const holder = this.#surface.root.appendChild(document.createElement('div'));
    holder.style.display = 'contents';
    this.#open = { dialog, holder };
    render(<Modal {...dialog} close={() => this.close()} />, holder);
  }

  close(): void {
    if (!this.#open) return;
    const { dialog, holder } = this.#open;
    this.#open = undefined;
    holder.querySelector('dialog')?.close();
    render(null, holder);
    holder.remove();
    dialog.onClose?.();
  }
}

function Modal({ title, wide, content, close }: Dialog & { close: () => void }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    const first = element.current?.querySelector<HTMLInputElement>('[data-first]');
    first?.focus();
    first?.select();
  }, []);
  // The dialog has no padding, so only a press on its backdrop has it as the target.
  const onMouseDown = useListener((event: MouseEvent) => {
    if (event.target !== element.current) return;
    event.preventDefault();
    close();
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
