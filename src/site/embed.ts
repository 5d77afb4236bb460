// The Embed command, which writes the tags that `src/embed/` reads.
import { MOST_CELLS } from '../embed/tag.ts';
import { DEFAULT_SPEED } from '../engine/plugins/play-state.ts';
import { LimitError } from '../life/limits.ts';
import { isThisComputer } from '../page/keeping/links.ts';
import type { Runner } from '../session/runner.ts';
import { spellSpeed } from '../workbench/address.ts';
import { formatWithNotes } from '../workbench/files/patterns.ts';
import type { Follower } from '../workbench/follower.ts';

export const COPIED = `The tags are on the clipboard. Paste them into your page.${isThisComputer(location.hostname) ? ' Their script is on this computer, so only you will see the board.' : ''}`;

/** The two tags that show the present board in another page, as it is being played now. */
export function tagsFor(runner: Runner, follower: Follower): string {
  const {
    simulation,
    clockwork: { speed },
    running,
  } = runner;
  const { grid } = simulation.world;
  if (!grid.endless && grid.width * grid.height > MOST_CELLS)
    throw new LimitError('This board is too large to embed: the limit is 1024 × 1024 cells.');
  const { name, author } = simulation.provenance.about ?? {};
  const pattern = simulation.toPattern();
  const attributes = [
    ...(speed === DEFAULT_SPEED ? [] : [` speed="${spellSpeed(speed)}"`]),
    ...(running ? [] : [' paused']),
    ...(follower.isOn ? [' follow'] : []),
  ].join('');
  const script = new URL('lifefield.js', location.href);
  const text = formatWithNotes(pattern, { name, author }, pattern.tree ? 'mc' : 'rle');
  // Formatters and minifiers would join the pattern's lines, were they not in a `textarea`. A `pre` would end
  // any paragraph that it was pasted into, and the tag with it. Markdown wants the tag on a line of its own.
  return `<script src="${escaped(script.href)}"></script>\n<life-field${attributes}>\n<textarea>\n${escaped(text)}</textarea>\n</life-field>\n`;
}

/** The page that it goes into may have any encoding, so all but ASCII is escaped too. */
function escaped(text: string): string {
  return text.replace(/[&<>"]|[^\n -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
}
