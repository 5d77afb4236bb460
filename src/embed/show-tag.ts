// `lifefield-board.js`: the engine behind the tags, with no Phaser, since a page may have only a few WebGL canvases.
import { supplyKernel } from '../workbench/speed/kernel.ts';
import { messageOf } from '../life/arguments.ts';
import { canFastForward, Stepper } from '../life/evolve/stepper.ts';
import { element } from './elements.ts';
import { gameCard } from './game-card.ts';
import { readTag } from './read-tag.ts';
import type { Shown, Tag } from './tag.ts';
import { Viewer } from './viewer.ts';
import styles from './show-tag.css?inline';

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

function showTag(tag: Tag): Shown {
  const { root, frame, parameters } = tag;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  try {
    if (!parameters.has('game')) return new Viewer(tag, readTag(tag));
    frame.replaceChildren(gameCard(tag));
  } catch (error) {
    frame.replaceChildren(
      element('p', { class: 'problem', role: 'status', tabindex: '0' }, messageOf(error)),
    );
  }
  return { setInView() {}, close() {} };
}

supplyKernel({ Stepper, canFastForward });
// The script's own element carries it over, so that the page gets no global name.
document.currentScript?.dispatchEvent(new CustomEvent('lifefield', { detail: showTag }));
