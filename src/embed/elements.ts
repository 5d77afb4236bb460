// A tag has a handful of elements that never change shape, which is too little to load Preact for.
import { createElement, type IconNode } from 'lucide';

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  made.append(...children);
  return made;
}

/** Has a button or a link show an icon, and be known by a name. */
export function labeled<Control extends HTMLElement>(
  control: Control,
  name: string,
  icon: IconNode,
): Control {
  control.setAttribute('aria-label', (control.title = name));
  control.replaceChildren(createElement(icon, { 'aria-hidden': 'true' }));
  return control;
}

/** A link to the site, which opens beside the page. */
export function siteLink(home: string, query: string, ...children: string[]): HTMLAnchorElement {
  const { href } = new URL(`index.html${query}`, home);
  return element('a', { href, target: '_blank', rel: 'noopener' }, ...children);
}
