import { refuse } from '../life/arguments.ts';
import { loaded } from './loading.ts';

/** Our place in the document: the elements that take its input, and how long it lasts. */
export class Surface {
  /** Whether it fills the window, and is not embedded in someone else's page. */
  readonly ownsPage: boolean;
  readonly root: HTMLElement;
  /** Holds the canvas. */
  readonly board = Object.assign(document.createElement('div'), { className: 'lf-board', tabIndex: 0 });
  readonly #closing = new AbortController();

  constructor(parent: HTMLElement | undefined, style: Record<string, string>) {
    if (parent && typeof parent.append !== 'function') refuse('parent', parent, 'an element', TypeError);
    this.ownsPage = !parent;
    this.root = document.createElement(parent ? 'div' : 'main');
    this.root.className = parent ? 'lifefield' : 'lifefield lf-page';
    for (const [name, value] of Object.entries(style)) this.root.style.setProperty(name, value);
    this.board.setAttribute('role', 'application');
    (parent ?? document.body).append(this.root);
  }

  /** Aborts when the page closes. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Whether the wheel and a paste are meant for it. In someone else's page, they are only while it has the focus. */
  get hasInput(): boolean {
    return this.ownsPage || this.root.matches(':focus-within');
  }

  focusBoard(): void {
    this.board.focus({ preventScroll: true, focusVisible: false });
  }

  /** Waits for something, and throws if the page has closed meanwhile, so that what follows does not go ahead. */
  async whileOpen<Value>(pending: Promise<Value>): Promise<Value> {
    const value = await pending;
    this.signal.throwIfAborted();
    return value;
  }

  /** Waits for an `import()`, in the same way. */
  load<Module>(pending: Promise<Module>): Promise<Module> {
    return this.whileOpen(loaded(pending));
  }

  close(): void {
    // Any other reason would be an error, whose stack keeps its callers and so a whole world.
    this.#closing.abort('The page has closed.');
    this.root.remove();
  }
}

let coarsePointer: MediaQueryList | undefined;

/** Whether the player has only a touch screen, so that a message must not tell them to press a key. */
export function byTouch(): boolean {
  return (coarsePointer ??= matchMedia('(pointer: coarse)')).matches;
}

/** Whether keys and pastes that arrive here are someone typing. */
export function isTextBox(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'))
  );
}
