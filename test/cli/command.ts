import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

/** The folder that commands run in. */
export const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Makes a file in that folder, and returns its name. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

export const contentOf = (name) => readFileSync(join(folder, name));

/** Starts the built command. Its output gathers in `result`, which `finished` gives with the exit status. */
export function start(args, program = [process.execPath, CLI]) {
  const child = spawn(program[0], [...program.slice(1), ...args], { cwd: folder });
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
  // A command that refuses its input stops reading it.
  child.stdin.on('error', () => {});
  return { child, result, finished: once(child, 'close').then(([status]) => ({ status, ...result })) };
}

/** Runs the built command to its end. The arguments are split at spaces. */
export function lifefield(line, input = '') {
  const { child, finished } = start(line.split(' '));
  child.stdin.end(input);
  return finished;
}

/** Runs a line of bash, in which `lifefield` is the built command. */
export function shell(line) {
  const { child, finished } = start(
    ['-c', `lifefield() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`],
    ['bash'],
  );
  onTestFinished(() => void child.kill());
  child.stdin.end();
  return finished;
}
