// A browser that blocks storage throws as soon as localStorage or sessionStorage is named.

/** Uses web storage, and gives undefined if that fails. No board depends on it alone, so only the shelf reports failures. */
export function tryStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function itemsOf(storage: () => Storage): [key: string, value: string][] {
  return tryStorage(() => Object.entries(storage())) ?? [];
}
