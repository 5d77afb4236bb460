// Times whole commands, from starting the process to its exit. LIFEFIELD_CLI names another build of ours to time.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCount } from '../../src/life/limits.ts';

export const CLI = process.env.LIFEFIELD_CLI ?? 'dist/node/cli.js';

/** Runs a command, and gives null if it passes `timeout` milliseconds. */
export function timed(command, args, timeout?) {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', timeout });
  const seconds = (performance.now() - start) / 1000;
  if (error?.code === 'ETIMEDOUT') return null;
  if (error || status !== 0)
    throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { seconds, stdout, stderr };
}

export function lifefield(file, generations, flags = [], timeout?) {
  const run = timed(
    process.execPath,
    [CLI, 'run', file, '-g', `${generations}`, '--json', ...flags],
    timeout,
  );
  if (!run) return null;
  const { seconds, stdout } = run;
  const { generation, population } = JSON.parse(stdout);
  return { seconds, result: `${formatCount(generation)}: ${formatCount(population)}` };
}

/** Its last line is the generation and the population, as in `5,206: 633`. */
export function golly(file, generations, flags = [], timeout?) {
  const run = timed('bgolly', [...flags, '-m', `${generations}`, '-i', `${generations}`, file], timeout);
  return run && { seconds: run.seconds, result: run.stdout.trim().split('\n').at(-1) };
}

// Linux counts the parent's memory into a child's maxRSS, so ask /proc where there is one.
const REPORT_PEAK = `
  import { existsSync, readFileSync } from 'node:fs';
  const status = () => /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  process.on('exit', () => console.error(existsSync('/proc/self/status') ? status() : process.resourceUsage().maxRSS));`;

export function peakMegabytes(args) {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  return parseInt(timed(process.execPath, ['--import', hook, ...args]).stderr) / 1024;
}

export function printRow(...cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Gives `work` the name of a file to write its patterns to. It needs bgolly. */
export function withWorkFile(work) {
  if (spawnSync('bgolly', ['--version']).error) {
    console.error('This benchmark needs bgolly, which comes with Golly: apt-get install golly.');
    process.exit(1);
  }
  const folder = mkdtempSync(join(tmpdir(), 'lifefield-bench-'));
  try {
    work(join(folder, 'work.rle'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
