import open from 'open';

/** Opens an address that has just been printed. With no browser to open, that is enough. */
export async function openBrowser(address: string): Promise<void> {
  const advise = (): void => console.error('No browser could be started, so open that address yourself.');
  try {
    const opener = await open(address);
    // With no desktop, as over SSH, the opener starts and then fails.
    opener.once('error', advise).once('exit', (status) => status !== 0 && advise());
  } catch {
    advise();
  }
}
