import { isObject } from '../life/arguments.ts';

/** Where two values differ, as the keys that lead there, with what each has. */
interface Difference {
  readonly path: readonly string[];
  readonly values: readonly [unknown, unknown];
}

/** Compares by contents, whether they are plain data, typed arrays, maps or sets. The order of fields counts. */
export function firstDifference(a: unknown, b: unknown): Difference | undefined {
  if (Object.is(a, b)) return undefined;
  if (!isObject(a) || !isObject(b)) return { path: [], values: [a, b] };
  const within = (key: string | number, inner: Difference): Difference => ({
    path: [String(key), ...inner.path],
    values: inner.values,
  });
  const [one, other] = [listOf(a), listOf(b)];
  if (one && other) {
    for (let i = 0; i < Math.max(one.length, other.length); i++) {
      const inner = Object.is(one[i], other[i]) ? undefined : firstDifference(one[i], other[i]);
      if (inner) return within(i, inner);
    }
    return one.length === other.length ? undefined : { path: ['length'], values: [one.length, other.length] };
  }
  const keys = [Object.keys(a), Object.keys(b)] as const;
  for (const key of new Set(keys.flat())) {
    const inner = firstDifference(a[key], b[key]);
    if (inner) return within(key, inner);
  }
  return !one && !other && !firstDifference(...keys) ? undefined : { path: [], values: [a, b] };
}

function listOf(value: object): ArrayLike<unknown> | undefined {
  if (value instanceof Map || value instanceof Set) return [...value];
  return Array.isArray(value) || ArrayBuffer.isView(value) ? (value as ArrayLike<unknown>) : undefined;
}
