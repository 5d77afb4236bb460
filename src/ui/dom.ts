export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Makes an element. An attribute such as `onclick` adds a listener. Strings among the children stay text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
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
