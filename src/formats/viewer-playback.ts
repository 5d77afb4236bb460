import { quote } from '../life/quote.ts';

const SCRIPT = /\[\[\s[^]*?(?:\s\]\]|$)/g;
const WORD = /^[ \t]*(?:#[a-z]?(?!\S)|!)|("[^"\n]*"|\S+)/gim;
function scriptWords(text: string): string[] {
  const words: string[] = [];
  for (const [script] of text.matchAll(SCRIPT)) {
    for (const [, word] of script.matchAll(WORD)) if (word && word[0] !== '"') words.push(word);
  }
  return words;
}

/** How a LifeViewer script has its pattern played. */
export interface Playback {
  autostart: boolean;
  /** Generations a second. */
  speed?: number;
  /** After how many generations it pauses. */
  stop?: number;
  /** After how many generations it begins again. */
  loop?: number;
}

const NUMBERS = new Map([
  ['GPS', 'speed'],
  ['STOP', 'stop'],
  ['LOOP', 'loop'],
] as const);

/** The playback that the scripts in a text ask for, if it has any. A bad command is added to `problems`, and skipped. */
export function readPlayback(text: string, problems: string[]): Playback | undefined {
  const words = scriptWords(text).map((word) => word.toUpperCase());
  if (words.length === 0) return undefined;
  const playback: Playback = { autostart: false };
  words.forEach((command, i) => {
    const value = words[i + 1] ?? '';
    const setting = NUMBERS.get(command as never);
    if (command === 'AUTOSTART') playback.autostart = value !== 'OFF';
    if (!setting) return;
    if (value === 'OFF') playback[setting] = undefined;
    else if (Number.isSafeInteger(Number(value)) && Number(value) > 0) playback[setting] = Number(value);
    else problems.push(`The viewer script's ${command} needs a whole number from 1 up, not ${quote(value)}.`);
  });
  return playback;
}
