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
  it.each([
    ['one name', 'old'],
    ['two names', 'old'],
    ['two names and more content than the result', 'old'.repeat(200_000)],
  ])('leaves a file with %s as it was when the result does not fit', async (kind, old) => {
    const name = kind.replaceAll(' ', '-');
    const out = folderWithOutput(name, old);
    if (kind.startsWith('two')) linkSync(at(out), at(`${name}.rle`));
    const result = await shell(`ulimit -f 1; lifefield run row.rle --format life106 -o ${out}`);
    expect(result).toMatchObject({ status: 1, stderr: `${out}: the ${TOO_LARGE}` });
    expect(textOf(out) === old).toBe(true);
    expect(readdirSync(at(name))).toEqual(['out.rle']);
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

  it.each(['old', 'old'.repeat(100)])('writes a file of two names whole, even on Ctrl+C: %#', async (old) => {
    const out = folderWithOutput(`linked-${old.length}`, old);
    linkSync(at(out), at(`${out}.too`));
    expect((await runAfter(signalOnWrite('SIGINT'), `-o ${out}`)).signal).toBe('SIGINT');
    expect([textOf(out), textOf(`${out}.too`)]).toEqual([GLIDER, GLIDER]);
  });

  it('makes the file that a dangling link leads to, through a linked folder', async () => {
    mkdirSync(at('far/inner'), { recursive: true });
    symlinkSync('far/inner', at('near'));
    symlinkSync('near/../made.rle', at('dangling.rle'));
    expect((await lifefield('run glider.rle -o dangling.rle')).status).toBe(0);
    expect(textOf('far/made.rle')).toBe(GLIDER);
    expect(lstatSync(at('dangling.rle')).isSymbolicLink()).toBe(true);
  });

  it.skipIf(!isRoot)("keeps a file's owner, whether or not it could give a file away", async () => {
    const out = folderWithOutput('owned');
    chmodSync(at('owned'), 0o777);
    chownSync(at(out), 1234, 5678);
    chmodSync(at(out), 0o666);
    const kept = { uid: 1234, gid: 5678, mode: 0o100666 };
    expect((await lifefield(`run glider.rle --format cells -o ${out}`)).status).toBe(0);
    expect(statSync(at(out))).toMatchObject(kept);
    expect((await runUnprivileged(`-o ${out}`)).status).toBe(0);
    expect(statSync(at(out))).toMatchObject(kept);
    expect([textOf(out), readdirSync(at('owned'))]).toEqual([GLIDER, ['out.rle']]);
  });

  it('writes a writable file in a read-only folder, and refuses a new one there before the run', async () => {
    const out = folderWithOutput('read-only');
    chmodSync(at(out), 0o666);
    chmodSync(at('read-only'), 0o555);
    onTestFinished(() => chmodSync(at('read-only'), 0o755));
    expect(await runUnprivileged(`-o ${out}`)).toMatchObject({ status: 0, stderr: '' });
    expect(textOf(out)).toBe(GLIDER);
    expect(await runUnprivileged('-g 1 --rule /2/3 --algorithm hash -o read-only/new.rle')).toMatchObject({
      status: 1,
      stderr: 'read-only/new.rle: permission was denied.\n',
    });
  });

  it.each([
    ['astray.rle', 'there is no such file or folder'],
    ['glider.rle/out.rle', 'part of the path is not a folder'],
  ])('refuses %s before a run that would fail', async (out, cause) => {
    if (out === 'astray.rle') symlinkSync('nowhere/out.rle', at(out));
    const result = await lifefield(`run glider.rle -g 1 --rule /2/3 --algorithm hash -o ${out}`);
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
