// A browser that blocks storage throws as soon as localStorage or sessionStorage is named.

/** For storage that is only a second line of defense. The shelf is what reports being full or blocked. */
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
