import { spawn } from 'node:child_process';
import open from 'open';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openBrowser } from '../../src/cli/open-browser.ts';

vi.mock('open');

const ADVICE = ['No browser could be started, so open that address yourself.'];

it.each([
  ['works', 'true', []],
  ['starts and then fails', 'false', [ADVICE]],
  ['is missing', './no-such-opener', [ADVICE]],
])('advises only as needed when the opener %s', async (_, program, said) => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  let closed: Promise<unknown> | undefined;
  vi.mocked(open).mockImplementation(async () => {
    const opener = spawn(program);
    closed = new Promise((resolve) => opener.once('close', resolve));
    return opener;
  });
  await openBrowser('http://127.0.0.1:8323/');
  await closed;
  expect(error.mock.calls).toEqual(said);
});
