// What to say about a bad argument. Plain JavaScript can pass anything, so the public functions check.
import type { Pattern } from './cells/pattern.ts';
import { quote } from './quote.ts';

/** Any value as a message shows it, so that "4" and 4 can be told apart. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const kind: string = Object.getPrototypeOf(value)?.constructor?.name || 'Object';
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** Throws the error for a value that is not allowed. */
export function refuse(name: string, value: unknown, allowed: string, Kind = RangeError): never {
  throw new Kind(`The ${name} cannot be ${describeValue(value)}: it must be ${allowed}.`);
}

/** Goes by the contents and not the class, since `{ ...pattern, rule }` is as good as a pattern. */
export function isPattern(value: unknown): value is Pattern {
  const pattern = value as Partial<Pattern> | null | undefined;
  return ArrayBuffer.isView(pattern?.tree?.squares ?? pattern?.cellSet?.words);
}

export function checkPattern(call: string, value: unknown): void {
  if (!isPattern(value))
    refuse(`pattern for ${call}`, value, 'what parsePattern(text) or toPattern() returns', TypeError);
}

const warned = new Set<string>();

/** Warns of an argument that has no effect. It cannot be an error, since released programs that pass it must still run. */
export function warnOnce(text: string): void {
  if (!warned.has(text)) console.warn(`Lifefield: ${text}`);
  warned.add(text);
}

/** Warns of options that `call` does not have. `advice` says what was meant, where that can be guessed. */
export function checkOptions(
  call: string,
  options: unknown,
  known: readonly string[],
  advice?: string,
): void {
  const listed = known.join(', ');
  if (options === null) refuse(`options for ${call}`, options, `an object with any of ${listed}`, TypeError);
  if (options === undefined) return;
  const isPlain = typeof options === 'object' && describeValue(options) === describeValue({});
  const unknown = Object.keys(options).filter((name) => !known.includes(name));
  if (unknown.length === 0 && (isPlain || known.some((name) => name in Object(options)))) return;
  const ignored = isPlain ? unknown.map(quote).join(', ') : describeValue(options);
  warnOnce(`${call} ignores ${ignored}. ${advice ?? `It takes an object with any of ${listed}.`}`);
}

/** Warns of a count given to a call that always goes one step. */
export function checkNoCount(call: string, [count]: readonly unknown[]): void {
  if (typeof count === 'number' && count !== 1)
    warnOnce(`${call} ignores its argument, and goes one step. Call it in a loop for more.`);
}
