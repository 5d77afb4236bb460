export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

type EventName = keyof HTMLElementEventMap;

const listening = new WeakMap<Element, AbortController>();

/** Makes an element. An attribute such as `onclick` adds a listener. Strings among the children stay text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') listen(element, name.slice(2) as EventName, value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Adds a listener that lasts until the element is discarded. */
export function listen<Name extends EventName>(
  element: HTMLElement,
  name: Name,
  listener: (event: HTMLElementEventMap[Name]) => unknown,
): void {
  const controller = listening.get(element) ?? new AbortController();
  listening.set(element, controller);
  element.addEventListener(name, listener, { signal: controller.signal });
}

/**
 * Removes elements for good: takes them apart, and ends their listeners. A script may keep an element, as Chromium
 * does the last that was right-clicked, and one listener within its reach would keep a whole world.
 */
export function discard(...elements: Element[]): void {
  for (const element of elements.flatMap((each) => [each, ...each.querySelectorAll('*')])) {
    listening.get(element)?.abort();
    // An aborted signal has an error as its reason, whose stack keeps the callers.
    listening.delete(element);
    element.remove();
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(
    ...children.filter((child) => child !== false && child !== null && child !== undefined),
  );
}

// These run in every frame. Touching the DOM only on a change spares the layout, and spares a screen reader the repeats.

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if ((element.getAttribute(name) ?? undefined) === value) return;
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function show(element: Element, shown: boolean): void {
  setAttribute(element, 'hidden', shown ? undefined : '');
}

/** Whether keys and pastes that arrive here are someone typing. */
export function isTextBox(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'))
  );
}

export function download(name: string, data: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([data], { type }));
  el('a', { href: url, download: name }).click();
  URL.revokeObjectURL(url);
}
