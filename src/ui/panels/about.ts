import type { Pattern } from '../../life/cells/pattern.ts';
import { el, fill, show } from '../dom.ts';

/** The name, author and comments of the pattern that was opened, folded away until they are wanted. */
export class About {
  readonly element = el('details', { class: 'lf-about lf-card', hidden: true });
  pattern: Pattern | undefined;

  show(pattern: Pattern | undefined): void {
    const { name, author, comments = [] } = (this.pattern = pattern) ?? {};
    const notes = [author && `By ${author}`, ...comments].filter(Boolean).join('\n');
    fill(
      this.element,
      el('summary', {}, name ?? 'About this pattern'),
      el('p', { tabindex: 0 }, notes || 'The file has no comments.'),
    );
    show(this.element, Boolean(name ?? notes));
  }
}
