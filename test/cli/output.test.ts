// Whatever happens while the command writes, the result is either whole or reported as lost.
import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, contentOf, file, folder, lifefield, shell, start } from './command.ts';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const TOO_LARGE = 'file has reached the largest size that the system allows.\n';
const NOT_WHOLE = 'the file cannot be replaced whole, because';
/** Options that fail as soon as the run starts, so that any other message must have come before it. */
const FAILING_RUN = '-g 1 --rule /2/3 --algorithm hash';
const NOBODY = 65_534;
const isRoot = process.getuid() === 0;
const at = (name) => join(folder, name);
const textOf = (name) => String(contentOf(name));
file('glider.rle', GLIDER);
file('row.rle', '50000o!');

/** Makes a folder that holds only out.rle. */
function folderWithOutput(name, content = 'old') {
  mkdirSync(at(name));
  return file(`${name}/out.rle`, content);
}

/** Runs the command on a glider, after a script that prepares its process. */
function runAfter(script, line) {
  const preload = `./${file('preload.cjs', script)}`;
  const { child, finished } = start(['run', '-', ...line.split(' ')], [process.execPath, '-r', preload, CLI]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.end(GLIDER);
  return finished.then((result) => ({ ...result, signal: child.signalCode }));
}

/** Root may write anywhere, so it becomes nobody, though not before loading files that nobody may be unable to read. */
function runUnprivileged(line) {
  chmodSync(folder, 0o755);
  const drop = `process.stdin.once('end', () => { process.setgid(${NOBODY}); process.setuid(${NOBODY}); });`;
  return runAfter(isRoot ? drop : '', line);
}

describe('standard output', () => {
  it.each([
    'run glider.rle',
    'run glider.rle --json',
    'run glider.rle -o /dev/stdout',
    'identify glider.rle',
    'watch glider.rle',
    'play --no-open --port 0',
    '--help',
  ])('%s fails when its file has room for only a part', async (line) => {
    file('nearly-full', ' '.repeat(1024 - 8));
    expect(await shell(`ulimit -f 1; lifefield ${line} >> nearly-full`)).toMatchObject({
      status: 1,
      stderr: `Standard output cannot be written. The ${TOO_LARGE}`,
    });
  });

  it.skipIf(!existsSync('/dev/full'))('says that the disk is full', async () => {
    expect(await shell('lifefield run glider.rle > /dev/full')).toMatchObject({
      status: 1,
      stderr: 'Standard output cannot be written. The disk is full.\n',
    });
  });
});

describe('run -o', () => {
  it('leaves a file as it was when the result does not fit', async () => {
    const out = folderWithOutput('full');
    const result = await shell(`ulimit -f 1; lifefield run row.rle --format life106 -o ${out}`);
    expect(result).toMatchObject({ status: 1, stderr: `${out}: the ${TOO_LARGE}` });
    expect(textOf(out)).toBe('old');
    expect(readdirSync(at('full'))).toEqual(['out.rle']);
  });

  /** A script by which a process sends itself a signal as soon as it has written anything. */
  const signalOnWrite = (signal) => `
    const fs = require('node:fs');
    for (const name of ['writeSync', 'writeFileSync']) {
      const write = fs[name];
      fs[name] = (to, content, ...rest) => {
        const written = write(to, content, ...rest);
        if (content.length > 0) process.kill(process.pid, '${signal}');
        return written;
      };
    }`;

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('leaves only the old file after %s', async (signal) => {
    const out = folderWithOutput(signal);
    expect(await runAfter(signalOnWrite(signal), `-o ${out}`)).toMatchObject({ signal, stderr: '' });
    expect(textOf(out)).toBe('old');
    expect(readdirSync(at(signal))).toEqual(['out.rle']);
  });

  it('leaves the old content under the other names of a file', async () => {
    const out = folderWithOutput('linked');
    linkSync(at(out), at(`${out}.too`));
    expect((await lifefield(`run glider.rle -o ${out}`)).status).toBe(0);
    expect([textOf(out), textOf(`${out}.too`)]).toEqual([GLIDER, 'old']);
  });

  it.skipIf(!isRoot)("keeps a file's owner, where it may give a file away", async () => {
    const out = folderWithOutput('owned');
    chownSync(at(out), 1234, 5678);
    chmodSync(at(out), 0o666);
    expect((await lifefield(`run glider.rle -o ${out}`)).status).toBe(0);
    expect(statSync(at(out))).toMatchObject({ uid: 1234, gid: 5678, mode: 0o100666 });
    expect([textOf(out), readdirSync(at('owned'))]).toEqual([GLIDER, ['out.rle']]);
  });

  it('refuses any file in a read-only folder before the run', async () => {
    const out = folderWithOutput('read-only');
    chmodSync(at(out), 0o666);
    chmodSync(at('read-only'), 0o555);
    onTestFinished(() => chmodSync(at('read-only'), 0o755));
    expect(await runUnprivileged(`${FAILING_RUN} -o ${out}`)).toMatchObject({
      status: 1,
      stderr: `${out}: ${NOT_WHOLE} no file can be made beside it. Permission was denied.\n`,
    });
    expect(await runUnprivileged(`${FAILING_RUN} -o read-only/new.rle`)).toMatchObject({
      status: 1,
      stderr: 'read-only/new.rle: permission was denied.\n',
    });
  });

  it.skipIf(!isRoot)("refuses someone else's file in a folder like /tmp before the run", async () => {
    const out = folderWithOutput('sticky');
    chmodSync(at(out), 0o666);
    chmodSync(at('sticky'), 0o1777);
    expect(await runUnprivileged(`${FAILING_RUN} -o ${out}`)).toMatchObject({
      status: 1,
      stderr: `${out}: ${NOT_WHOLE} it belongs to someone else.\n`,
    });
  });

  it.skipIf(!existsSync('/proc/mounts'))(
    'refuses a file that is mounted on its own before the run',
    async () => {
      const out = folderWithOutput('mounted');
      const pretendMounted = `
      const fs = require('node:fs');
      const read = fs.readFileSync;
      const mounts = '/dev/sda1 ' + fs.realpathSync('${out}') + ' ext4 rw 0 0';
      fs.readFileSync = (path, ...rest) => (path === '/proc/mounts' ? mounts : read(path, ...rest));`;
      expect(await runAfter(pretendMounted, `${FAILING_RUN} -o ${out}`)).toMatchObject({
        status: 1,
        stderr: `${out}: ${NOT_WHOLE} it is mounted on its own. Mount its folder instead.\n`,
      });
    },
  );

  it.each([
    ['astray.rle', 'this is a link to a file that is not there'],
    ['nowhere/out.rle', 'there is no such file or folder'],
    ['n'.repeat(250), 'the name is too long'],
    ['glider.rle/out.rle', 'part of the path is not a folder'],
  ])('refuses %s before a run that would fail', async (out, cause) => {
    if (out === 'astray.rle') symlinkSync('nowhere/out.rle', at(out));
    const result = await lifefield(`run glider.rle ${FAILING_RUN} -o ${out}`);
    expect(result).toMatchObject({ status: 1, stderr: `${out}: ${cause}.\n` });
  });

  it('writes into a named pipe, whose reader may stop early', async () => {
    const line = 'mkfifo pipe; head -n 1 pipe & lifefield run row.rle --format life106 -o pipe && wait';
    expect(await shell(line)).toEqual({ status: 0, stdout: '#Life 1.06\n', stderr: '' });
    expect(lstatSync(at('pipe')).isFIFO()).toBe(true);
  });

  it('takes a link to /dev/stdout for standard output', async () => {
    symlinkSync('/dev/stdout', at('shown.rle'));
    expect(await lifefield('run glider.rle -o shown.rle')).toEqual({ status: 0, stdout: GLIDER, stderr: '' });
  });
});

it('new leaves no half of a project', async () => {
  expect(await shell('ulimit -f 8; lifefield new game')).toMatchObject({
    status: 1,
    stderr: `game: the ${TOO_LARGE}`,
  });
  expect(readdirSync(at('game'))).toEqual([]);
});
