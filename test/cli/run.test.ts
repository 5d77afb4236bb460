import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { CLI, contentOf, file, folder, lifefield, start } from './command.ts';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
// The `script` of util-linux gives a command a terminal.
const noTerminal = spawnSync('script', ['--version']).status !== 0;
const quietly = (stdout) => ({ status: 0, stdout, stderr: '' });
file('glider.rle', GLIDER);

describe('lifefield run', () => {
  it('advances from the generation that the file is at', async () => {
    const first = await lifefield('run glider.rle -g 4');
    expect(first).toEqual(quietly(`#CXRLE Pos=1,1 Gen=4\n${GLIDER}`));
    const second = await lifefield('run - -g 1.2e3 --json', gzipSync(first.stdout));
    expect(JSON.parse(second.stdout)).toEqual({
      rule: 'B3/S23',
      generation: 1204,
      population: 5,
      bounds: { x: 301, y: 301, width: 3, height: 3 },
    });
  });

  it("runs under --rule, on the file's grid", async () => {
    const { stdout } = await lifefield('run - -g 1 --rule B/S --json', 'x = 1, y = 1, rule = B0/S8:T9,9\no!');
    expect(JSON.parse(stdout)).toEqual({ rule: 'B/S:T9,9', generation: 1, population: 0, bounds: null });
  });

  it('takes the format from --format, or else from the name of the output', async () => {
    const outputs = ['a.cells', 'b.LIF', 'c.rle.gz', 'd.cells --format rle'];
    for (const output of outputs) expect(await lifefield(`run glider.rle -o ${output}`)).toEqual(quietly(''));
    expect(String(contentOf('a.cells'))).toBe('.O.\n..O\nOOO\n');
    expect(String(contentOf('b.LIF'))).toBe('#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n');
    expect(String(gunzipSync(contentOf('c.rle.gz')))).toBe(GLIDER);
    expect(String(contentOf('d.cells'))).toBe(GLIDER);
  });

  it('replaces a file through a link, and keeps its permissions', async () => {
    chmodSync(join(folder, file('private.rle', 'old')), 0o600);
    symlinkSync('private.rle', join(folder, 'link.rle'));
    expect((await lifefield('run glider.rle -o link.rle --json')).stdout).toContain('"population":5');
    expect(String(contentOf('private.rle'))).toBe(GLIDER);
    expect(statSync(join(folder, 'private.rle')).mode & 0o777).toBe(0o600);
    expect(lstatSync(join(folder, 'link.rle')).isSymbolicLink()).toBe(true);
  });

  it('adds to a file that the shell opened as /dev/stdout', async () => {
    const line = `"${process.execPath}" "${CLI}" run glider.rle -o /dev/stdout >> ${file('log', 'before\n')}`;
    await start(['-c', line], ['sh']).finished;
    expect(String(contentOf('log'))).toBe(`before\n${GLIDER}`);
  });

  it('leaves the output as it was when the run or the writing fails', async () => {
    file('kept.cells', 'precious');
    const before = readdirSync(folder);
    const atTheEdge = await lifefield(
      'run - -g 1000 -o kept.cells',
      `#CXRLE Pos=${2 ** 50 - 24},0\nbo$2bo$3o!`,
    );
    expect(atTheEdge).toMatchObject({ status: 1, stderr: expect.stringContaining('limit') });
    const tooTall = await lifefield('run - -o kept.cells', 'o1000000000$o!');
    expect(tooTall).toMatchObject({ status: 1, stderr: expect.stringContaining('too large to write') });
    expect(String(contentOf('kept.cells'))).toBe('precious');
    expect(readdirSync(folder)).toEqual(before);
  });

  it('goes a trillion generations, and writes macrocell for a name that ends in .mc.gz', async () => {
    expect(await lifefield('run glider.rle -g 1e12 --memory 16 -o far.mc.gz')).toEqual(quietly(''));
    expect(String(gunzipSync(contentOf('far.mc.gz')))).toMatch(/^\[M2\].*#G 1000000000000\n/s);
    const { stdout } = await lifefield('run far.mc.gz --json');
    expect(JSON.parse(stdout).bounds).toEqual({ x: 2.5e11, y: 2.5e11, width: 3, height: 3 });
  });

  it('keeps warnings apart from the result', async () => {
    const { status, stdout, stderr } = await lifefield(
      'run - --format cells',
      'x = 3, y = 1, rule = HighLife\n3o',
    );
    expect([status, stdout]).toEqual([0, 'OOO\n']);
    expect(stderr).toMatch(
      /^Warning: standard input, line 2: .*cut short\.\nWarning: .*cannot hold the rule B36\/S23/,
    );
  });

  it('never prints a control character from a file or an argument', async () => {
    const results = await Promise.all([
      lifefield('run -', '#N \x1b]0;title\x07\n#C \x9b2J\no!'),
      lifefield('run -', 'x = 1, y = 1, rule = \x1b[2J\no!'),
      lifefield('run \x1b[2J'),
      lifefield('run - -g \x1b[2J'),
    ]);
    for (const { stdout, stderr } of results) {
      expect(stdout + stderr).toContain('\\x1b');
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });

  it('warns of a limit that an exploding pattern is on course for', async () => {
    const seeds = file('seeds.rle', 'x = 4, y = 3, rule = B2/S\n2obo$o2bo$b3o!');
    const { child, result } = start(['run', seeds, '-g', '1e6']);
    onTestFinished(() => void child.kill());
    await expect
      .poll(() => result.stderr, { timeout: 30_000 })
      .toMatch(/^Warning: At this rate the pattern will outgrow the limit of 20,000,000 live cells near/);
  });

  it('ends quietly when its reader closes the pipe', async () => {
    const { child, finished } = start(['run', file('row.rle', '200000o!'), '--format', 'life106']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await finished).toMatchObject({ status: 0, stderr: '' });
  });

  it
    .skipIf(noTerminal)
    .each([
      'run glider.rle -g 1e9 --algorithm tiles',
      `identify ${file('chaos.rle', 'x = 3, y = 3, rule = B2/S:T200,200\nb2o$2o$bo!')} --max 1e9`,
    ])('shows progress on a terminal: %s', async (command) => {
    const line = `TERM=xterm "${process.execPath}" "${CLI}" ${command}`;
    const { child, result, finished } = start(['-qec', line, '/dev/null'], ['script']);
    try {
      await expect
        .poll(() => result.stdout, { timeout: 30_000 })
        .toMatch(/\d+%: [\d,]+ of 1,000,000,000 generations/);
    } finally {
      child.stdin.end('\x03');
      await finished;
    }
  });
});

describe('lifefield identify', () => {
  it('answers in words or in JSON', async () => {
    const words = 'Glider: a spaceship that moves 1 right and 1 down every 4 generations (c/4 diagonal)\n';
    expect(await lifefield('identify glider.rle')).toEqual(quietly(words));
    const { stdout } = await lifefield('identify - --json', 'xp2_7');
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'oscillator', period: 2, apgcode: 'xp2_7' });
  });

  it('says why there is no census', async () => {
    expect(await lifefield('identify - --rule B3/S23/3', '2o$2o!')).toEqual(
      quietly('A still life of 4 cells\n  There is no census, since the rule has more than two states\n'),
    );
  });

  it('lists the objects under its sentence', async () => {
    const lines = [
      'Settles at generation 148 with 28 cells',
      '  3  Block   xs4_33',
      '  2  Glider  xq4_153',
      '  1  Ship    xs6_356',
    ];
    expect(await lifefield('identify -', 'ob2o$3o$bo!')).toEqual(quietly(`${lines.join('\n')}\n`));
  });

  it('looks no further than --max', async () => {
    const { stdout } = await lifefield('identify - --json --max 50', '6bo$2o$bo3b3o!');
    expect(JSON.parse(stdout).kind).toBe('unknown');
  });
});

describe('lifefield watch', () => {
  it.skipIf(noTerminal)('takes keys from the terminal when the pattern came through a pipe', async () => {
    const line = `cat glider.rle | "${process.execPath}" "${CLI}" watch -`;
    const { child, result, finished } = start(['-qec', line, '/dev/null'], ['script']);
    onTestFinished(() => void child.kill());
    await expect
      .poll(() => result.stdout, { timeout: 30_000 })
      .toMatch(/Generation [1-9].*Population 5.*Q Quit/s);
    child.stdin.write('q');
    expect((await finished).status).toBe(0);
  });
});

describe('lifefield', () => {
  it('has a version, and help with examples', async () => {
    expect(await lifefield('--version')).toEqual(quietly(`${version}\n`));
    expect(await lifefield('--help')).toEqual(
      quietly(expect.stringMatching(/watch.*Examples:.*lifefield run/s)),
    );
  });

  file('empty.rle', '');
  file('nine.rle', '#N Nine\nx = 1, y = 1, rule = B3/S29\no!');

  it.concurrent.each([
    ['run empty.rle', 1, 'empty.rle: the file is empty.'],
    ['run nine.rle', 1, 'nine.rle, line 2: the rule "B3/S29" has a 9, but a cell has at most 8 neighbors.'],
    ['run missing.rle', 1, 'missing.rle: there is no such file'],
    ['identify .', 1, '.: this is a folder'],
    ['watch empty.rle', 1, 'empty.rle: the file is empty.'],
    ['play empty.rle --no-open', 1, 'empty.rle: the file is empty.'],
    ['run glider.rle --rule W30', 1, 'Wolfram rules are not supported'],
    ['run glider.rle -g 1e9 -o nowhere/out.rle', 1, 'nowhere/out.rle: there is no such file or folder'],
    ['run glider.rle -g -1', 2, 'whole number, 0 or more'],
    ['run glider.rle -g 1.5', 2, 'whole number'],
    ['run glider.rle -g 1.25e1', 2, 'whole number'],
    ['run glider.rle -g 1e99', 2, 'from 0 to 9,007,199,254,740,991'],
    ['run glider.rle --format gif', 2, 'rle, cells, life106'],
    ['run glider.rle --algorithm quick', 2, 'auto, tiles, hash'],
    ['run glider.rle --memory 0', 2, 'whole number, 1 or more'],
    ['run glider.rle -g 1 --rule /2/3 --algorithm hash', 1, 'glider.rle: HashLife cannot run /2/3'],
    ['play --port 70000', 2, 'from 0 to 65,535'],
    ['rnu glider.rle', 2, 'Did you mean run?'],
  ])('%s exits with %i and one line', async (line, status, message) => {
    const result = await lifefield(line);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr).toMatch(/^.*\n$/);
  });

  it('stops reading a pipe that passes the limit', async () => {
    const result = await lifefield('run -', Buffer.alloc(65 * 2 ** 20, 'b'));
    expect(result).toMatchObject({
      status: 1,
      stderr: 'standard input: the file is too large: the limit is 64 MB.\n',
    });
  });
});
