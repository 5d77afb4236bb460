// Node reserves about 10 GB of addresses for each WebAssembly memory, however little of it is used, and `ulimit -v`
// counts those. A flag makes it reserve only what the memory may grow to, at some cost in speed.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { ENDING_SIGNALS } from '../terminal/signals.ts';

const FLAG = '--disable-wasm-trap-handler';
const LIMITS = '/proc/self/limits';

/** Whether this process has a limit on its addresses, and was started without the flag. */
export function needsSmallReservations(): boolean {
  const isLimited = existsSync(LIMITS) && /^Max address space +\d/m.test(readFileSync(LIMITS, 'utf8'));
  return isLimited && !process.execArgv.includes(FLAG) && process.allowedNodeEnvironmentFlags.has(FLAG);
}

/** Node reads the flag only as it starts, so this runs the same command line in a second process, and ends as that does. */
export async function runWithSmallReservations(): Promise<void> {
  const { spawn } = await import('node:child_process');
  const args = process.argv.slice(1);
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...args], {
    stdio: descriptorsFor(args),
  });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const name of ENDING_SIGNALS) process.on(name, forward);
  const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
  for (const name of ENDING_SIGNALS) process.off(name, forward);
  process.exitCode = status ?? 1;
  if (signal) process.kill(process.pid, signal);
}

/** The three standard descriptors, and any that an argument names, as the shell's `<(…)` does with /dev/fd/63. */
function descriptorsFor(args: string[]): (number | 'ignore')[] {
  const named = args.flatMap((arg) => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1] ?? []).map(Number);
  const kept = [0, 1, 2, ...named.filter((fd) => existsSync(`/proc/self/fd/${fd}`))];
  return Array.from({ length: Math.max(...kept) + 1 }, (_, fd) => (kept.includes(fd) ? fd : 'ignore'));
}
