// What to say about a bad argument. Plain JavaScript can pass anything, so the public functions check.
import { quote } from './quote.ts';

const ONE_STEP = 'It goes one step. Call it in a loop for more.';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Any value as a message shows it, so that "4" and 4 can be told apart. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const kind: string = Object.getPrototypeOf(value)?.constructor?.name || 'Object';
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

const isPlain = (value: unknown): boolean => describeValue(value) === describeValue({});

/** Throws the error for a value that is not allowed. */
export function refuse(name: string, value: unknown, allowed: string, Kind = RangeError): never {
  throw new Kind(`The ${name} cannot be ${describeValue(value)}: it must be ${allowed}.`);
}

/** Throws if a call was given anything but an object of the `known` options. `advice` says what was meant. */
export function checkOptions(
  call: string,
  options: unknown,
  known: readonly string[],
  advice = `It takes an object with any of ${known.join(', ')}.`,
): void {
  if (options === undefined) return;
  const isOptions = isPlain(options) || known.some((name) => name in Object(options));
  const unknown = isOptions
    ? Object.keys(options as object)
        .filter((name) => !known.includes(name))
        .map(quote)
        .join(', ')
    : describeValue(options);
  if (unknown) throw new TypeError(`${call} does not take ${unknown}. ${advice}`);
}

/** Throws if a call that takes no argument was given a count or options. As a listener it gets an event, which is no mistake. */
export function checkNothing(call: string, given: unknown, advice = ONE_STEP): void {
  if (typeof given === 'number' || isPlain(given)) checkOptions(call, given, [], advice);
}
