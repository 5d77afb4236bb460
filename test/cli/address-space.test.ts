import { describe, expect, it } from 'vitest';
import { file, shell } from './command.ts';

const LIMIT = 'ulimit -v 8000000;';
const LIBRARY = new URL('../../dist/node/index.js', import.meta.url).href;
file('r.rle', 'b2o$2o$bo!');

describe.skipIf(process.platform !== 'linux')('with fewer addresses than Node reserves for a kernel', () => {
  it.each([
    ['run r.rle -g 1103 --json', '"population":116'],
    ['identify r.rle', 'Settles at generation 1103 with 116 cells'],
  ])('%s names a flag that works in NODE_OPTIONS', async (line, answer) => {
    const { status, stderr } = await shell(`${LIMIT} lifefield ${line}`);
    expect(status).toBe(1);
    const [, flag] = /^r\.rle: .*"ulimit -v".* start Node with (\S+)\.\n$/.exec(stderr);
    expect((await shell(`${LIMIT} NODE_OPTIONS=${flag} lifefield ${line}`)).stdout).toContain(answer);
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
