/** Part of a file, and the number of its first line. */
export interface Block {
  readonly text: string;
  readonly firstLine: number;
  /** The offset of the opening tag. */
  readonly offset: number;
}

const OPENING_TAGS = [
  /\[code(?:=[^\]\n]{0,40})?\]/,
  /(?:<(?:pre|code)\b[^>\n]{0,200}>){1,2}/,
  // A Markdown fence, which may name a language.
  /(?:```|~~~)[`~]{0,9}(?:[ \t]?[a-z][\w-]{0,20}[ \t]*$)?/,
  // Single backticks around RLE or an apgcode, but not around a letter that prose speaks of.
  /`(?=[^`]*[$!_])(?=[^`]*`)/,
];

/** A comment line is matched only to be passed over, since it may speak of tags. */
const OPENING = new RegExp(
  `^[ \\t]*[#!].*|(?<tag>${OPENING_TAGS.map((tag) => tag.source).join('|')})`,
  'gim',
);

/** More than any post has, and few enough to search quickly. */
const MOST_BLOCKS = 100;

/** What a forum post or Markdown text has between code tags. A block left open runs to the end. */
export function codeBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  if (!['[', '<', '`', '~'].some((character) => text.includes(character))) return blocks;
  const opening = new RegExp(OPENING);
  let [line, counted] = [1, 0];
  for (let match = opening.exec(text); match && blocks.length < MOST_BLOCKS; match = opening.exec(text)) {
    const tag = match.groups?.tag;
    if (!tag) continue;
    const start = opening.lastIndex;
    const closing = closingOf(tag);
    closing.lastIndex = start;
    const close = closing.exec(text);
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    blocks.push({ text: text.slice(start, close?.index), firstLine: line, offset: match.index });
    if (!close) break;
    opening.lastIndex = closing.lastIndex;
  }
  return blocks;
}

function closingOf(tag: string): RegExp {
  if (tag === '`') return /`/g;
  if (tag.startsWith('[')) return /\[\/code\]/gi;
  if (tag.startsWith('<')) return /<\/(?:pre|code)>/gi;
  return tag.startsWith('`') ? /`{3,}/g : /^[ \t]*~{3,}/gm;
}
