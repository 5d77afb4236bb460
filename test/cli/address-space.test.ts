import { describe, expect, it } from 'vitest';
import { file, shell } from './command.ts';

const LIMIT = 'ulimit -v 8000000;';
const LIBRARY = new URL('../../dist/node/index.js', import.meta.url).href;
file('r.rle', 'b2o$2o$bo!');

describe.skipIf(process.platform !== 'linux')('with fewer addresses than Node reserves for a kernel', () => {
  it('run works, even on a descriptor that the shell opened', async () => {
    const { status, stdout } = await shell(`${LIMIT} lifefield run <(cat r.rle) -g 1103 --json`);
    expect([status, JSON.parse(stdout).population]).toEqual([0, 116]);
  });

  it('identify works on standard input', async () => {
    const { stdout } = await shell(`${LIMIT} lifefield identify - < r.rle`);
    expect(stdout).toContain('Settles at generation 1103 with 116 cells');
  });

  it('a failure keeps its status', async () => {
    expect((await shell(`${LIMIT} lifefield run r.rle -g -1`)).status).toBe(2);
  });

  it('evolve gives advice that works', async () => {
    file(
      'evolve.mjs',
      `import { evolve, parsePattern } from '${LIBRARY}';
      console.log(String(evolve(parsePattern('b2o$2o$bo!'), 1103).population));`,
    );
    const { stderr } = await shell(`${LIMIT} "${process.execPath}" evolve.mjs`);
    const [, flag] = /^RangeError: .*"ulimit -v".* start Node with (\S+)\.$/m.exec(stderr);
    expect((await shell(`${LIMIT} "${process.execPath}" ${flag} evolve.mjs`)).stdout).toBe('116\n');
  });
});
