// The Embed command, which writes the tags that `src/embed/` reads.
import { MOST_CELLS } from '../embed/tag.ts';
import { DEFAULT_SPEED } from '../engine/plugins/play-state.ts';
import { LimitError } from '../life/limits.ts';
import { copyOrShow } from '../page/dialogs/copy-text.tsx';
import type { Page } from '../page/page.ts';
import { spellSpeed } from '../workbench/address.ts';
import { formatWithNotes } from '../workbench/files/patterns.ts';
import type { Follower } from '../workbench/follower.ts';

/** Copies the two tags that show the present board in another page, as it is being played now. */
export async function copyEmbed({ runner, dialogs, messages }: Page, follower: Follower): Promise<void> {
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
  const tags = `<script src="${escaped(script.href)}"></script>\n<life-field${attributes}>\n<textarea>\n${escaped(text)}</textarea>\n</life-field>\n`;
  if (!(await copyOrShow(dialogs, 'Embed', tags))) return;
  const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(script.hostname);
  messages.inform(
    `The tags are on the clipboard. Paste them into your page.${isLocal ? ' Their script is on this computer, so only you will see the board.' : ''}`,
  );
}

/** The page that it goes into may have any encoding, so all but ASCII is escaped too. */
function escaped(text: string): string {
  return text.replace(/[&<>"]|[^\n -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);
}
