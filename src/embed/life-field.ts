// `lifefield.js`, which defines the tag. Every page that has one pays for this file, so the engine is in another.
import type { Shown, ShowTag, Tag } from './tag.ts';
import styles from './life-field.css?inline';

/** The address's parameters, and then some that people try, and are told about. */
const ATTRIBUTES =
  'size edges rule seed density pattern game speed paused follow file src width height'.split(' ');

/** What Markdown makes of `*` and `#`, and MathJax or KaTeX of `$`. Those characters are then gone from the text. */
const TYPESET = 'em, strong, hr, ul, h1, math, mjx-container, .katex, [class*="math" i]';

/** Where this script came from, and so where the rest of the site is. */
const home = (document.currentScript as HTMLScriptElement | null)?.src || location.href;
let engine: Promise<ShowTag> | undefined;

/** A classic script, since a module loads neither from a file nor from another origin that sends no CORS headers. */
function loadEngine(): Promise<ShowTag> {
  return (engine ??= new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = new URL('lifefield-board.js', home).href;
    script.addEventListener('lifefield', (event) => resolve((event as CustomEvent<ShowTag>).detail));
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`The board could not be loaded from ${script.src}.`));
    };
    document.head.append(script);
  }));
}

const isBlock = (node: Node | null): boolean => /^(DIV|P|LI)$/.test(node?.nodeName ?? '');

/** The text of an element. Forums and editors end its lines with `<br>`, or put each in a block. */
function textIn(node: Node): string {
  const text = node instanceof Text ? node.data : Array.from(node.childNodes, textIn).join('');
  const next = node.nextSibling;
  const endsLine = node.nodeName === 'BR' || isBlock(node) || (isBlock(next) && /\S$/.test(text));
  const isEnded = text.endsWith('\n') || next?.textContent?.startsWith('\n');
  return endsLine && !isEnded ? `${text}\n` : text;
}

class LifeField extends HTMLElement {
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #frame = Object.assign(document.createElement('div'), { className: 'frame' });
  readonly #changes = new MutationObserver(() => this.#startOver());
  readonly #sight = new IntersectionObserver((entries) => {
    this.#inView = entries[entries.length - 1].isIntersecting;
    void this.#update();
  });
  #inView = false;
  #shown: Shown | undefined;

  constructor() {
    super();
    // Unlike a style element, this is allowed under a strict Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(document.createElementNS('http://www.w3.org/2000/svg', 'svg'), this.#frame);
  }

  connectedCallback(): void {
    this.#sight.observe(this);
    this.#changes.observe(this, {
      attributeFilter: ATTRIBUTES,
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  disconnectedCallback(): void {
    // One that is only being moved is back by then, and keeps its board.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#sight.disconnect();
      this.#changes.disconnect();
      this.#inView = false;
      this.#startOver();
    });
  }

  #startOver(): void {
    this.#shown?.close();
    this.#shown = undefined;
    this.#frame.replaceChildren();
    void this.#update();
  }

  async #update(): Promise<void> {
    try {
      const show = this.#inView && !this.#shown ? await loadEngine() : undefined;
      if (show && this.#inView) this.#shown ??= show(this.#tag());
      this.#shown?.setInView(this.#inView);
    } catch (error) {
      // It is tried again when a board next comes into view.
      engine = undefined;
      const text = Object.assign(document.createElement('p'), { className: 'problem', role: 'status' });
      text.textContent = (error as Error).message;
      this.#frame.replaceChildren(text);
    }
  }

  #tag(): Tag {
    const parameters = new URLSearchParams();
    for (const name of ATTRIBUTES) {
      const value = this.getAttribute(name);
      // HTML may spell a switch as paused="paused".
      if (value !== null) parameters.set(name, value === name ? '' : value);
    }
    const isTypeset = this.querySelector(TYPESET) !== null;
    return { root: this.#root, frame: this.#frame, home, parameters, text: textIn(this), isTypeset };
  }
}

// Each pair of tags that is pasted into a page brings this script again.
if (!customElements.get('life-field')) customElements.define('life-field', LifeField);
