/**
 * A browser's Translate puts a `font` element in the place of each text node, and Preact goes on writing to the node that
 * was taken out. So a node comes back when its text changes, and is then translated afresh.
 */
export function outlastTranslation(root: Element): void {
  const standIns = new WeakMap<Node, ChildNode>();
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling } of changes) {
      const [text, standIn] = [removedNodes[0], addedNodes[0] ?? previousSibling];
      if (type === 'characterData') standIns.get(target)?.replaceWith(target);
      else if (text instanceof Text && standIn?.nodeName === 'FONT') {
        standIns.set(text, standIn as ChildNode);
        observer.observe(text, { characterData: true });
      }
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
