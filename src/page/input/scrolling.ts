/** The nearest element, from this one outward, that can be scrolled further up (-1) or down (1). */
export function scrollerOf(element: Element | null, way: number): Element | undefined {
  if (!element) return undefined;
  const { scrollTop, scrollHeight, clientHeight } = element;
  const room = way < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop;
  const scrolls = room >= 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return scrolls ? element : scrollerOf(element.parentElement, way);
}
