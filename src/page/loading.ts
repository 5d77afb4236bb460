/** Code that loads on demand did not arrive. The browser's own message for that is of no use to a player. */
export class LoadError extends Error {
  constructor(cause?: unknown) {
    super('This part of the page could not be loaded. Check your connection, and then reload.', { cause });
  }
}

/** Waits for an `import()`. Browsers report a failure to fetch it as a TypeError that names a module. */
export function loaded<Module>(pending: Promise<Module>): Promise<Module> {
  return pending.catch((error: unknown) => {
    throw error instanceof TypeError && /module/i.test(error.message) ? new LoadError(error) : error;
  });
}
