const LONGEST_QUOTE = 60;

/** Text that is safe to show: control characters, which could drive a terminal, become escapes like `\x1b`. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    if (character === '\t') return ' ';
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, '0')}`;
  });
}

/** Someone's input as a message shows it: printable, short and in quotes. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}
