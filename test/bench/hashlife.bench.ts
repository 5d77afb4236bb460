// `lifefield run`, left to choose its kernel, against Golly's HashLife and against each of our own kernels.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, golly, lifefield, peakMegabytes, printRow, withWorkFile } from './commands.ts';
import { SCATTERED, soup, WORKLOADS } from './evolve-workloads.ts';
import { target } from './measure.ts';

const FOLDER = '/usr/share/golly/Patterns/HashLife';

/** Each runs for a power of two, which suits bgolly best, and takes it a few seconds. */
const GIANTS = [
  ['broken-lines.mc', 21],
  ['catacryst.mc', 27],
  ['demonoid-c512-hashlife-friendly.mc.gz', 18],
  ['gotts-dots.mc', 30],
  ['hexadecimal.mc.gz', 17],
  ['jagged2.mc', 19],
  ['linear-propagator-p237228340.mc.gz', 23],
  ['metacatacryst.mc', 31],
  ['metapixel-p216-gun.mc.gz', 20],
  ['puzzle.mc', 21],
  ['unlimited-novelty.mc', 17],
];

/** Other work on the machine only ever adds time, so the runs take turns and the best of each counts. */
function bestSeconds(name, rounds, ...runs) {
  const all = Array.from({ length: rounds }, () => runs.map((run) => run()));
  const results = new Set(all.flat().flatMap((run) => run?.result ?? []));
  if (results.size > 1)
    throw new Error(`${name}: the populations differ: ${[...results].join(' against ')}.`);
  return runs.map((_, side) => Math.min(...all.map((round) => round[side]?.seconds ?? Infinity)));
}

const inSeconds = (seconds) => (seconds < Infinity ? `${seconds.toFixed(2)} s` : 'stopped');

function againstGolly() {
  printRow('Pattern', 'Generations', 'Lifefield', 'HashLife', 'Times as fast');
  printRow('---', '--:', '--:', '--:', '--:');
  const ratios = GIANTS.map(([name, power]) => {
    const [file, generations] = [join(FOLDER, name), 2 ** power];
    const [ours, theirs] = bestSeconds(
      name,
      2,
      () => lifefield(file, generations),
      () => golly(file, generations, ['-a', 'HashLife']),
    );
    printRow(name, `2^${power}`, inSeconds(ours), inSeconds(theirs), (theirs / ours).toFixed(2));
    return theirs / ours;
  });
  target('Against HashLife, geometric mean', ratios.reduce((a, b) => a * b) ** (1 / ratios.length), {
    atLeast: 2,
  });
  target('Against HashLife, lowest', Math.min(...ratios), { atLeast: 1 });
}

function againstEachKernel(file) {
  printRow('Work', 'auto', 'tiles', 'hash', 'Share of the allowance');
  printRow('---', '--:', '--:', '--:', '--:');
  const shares = [...WORKLOADS, SCATTERED].map(({ name, generations, group, rle }) => {
    writeFileSync(file, rle());
    // A kernel that is slower than the choice cannot be the better one by much, so it is not waited for.
    let timeout;
    function auto() {
      const run = lifefield(file, generations);
      timeout = Math.ceil(1300 * run.seconds);
      return run;
    }
    const forced = (algorithm) => () => lifefield(file, generations, ['--algorithm', algorithm], timeout);
    const seconds = bestSeconds(
      name,
      2,
      auto,
      forced('tiles'),
      group === 'grid' ? () => null : forced('hash'),
    );
    const share = seconds[0] / (1.3 * Math.min(seconds[1], seconds[2], 1.3 * seconds[0]) + 0.05);
    printRow(name, ...seconds.map(inSeconds), share.toFixed(2));
    return share;
  });
  target('Auto over 1.3 times the better kernel plus 0.05 s, highest', Math.max(...shares), { atMost: 1 });
}

function freshSoup(file) {
  writeFileSync(file, soup(2048));
  const [ours, theirs] = bestSeconds(
    'Fresh soup',
    3,
    () => lifefield(file, 5000),
    () => golly(file, 5000),
  );
  target('A fresh soup against QuickLife', theirs / ours, { atLeast: 2 });
}

function memory() {
  // Each run is long enough for the store to grow to its budget.
  for (const [megabytes, power] of [
    [128, 18],
    [1024, 21],
  ]) {
    const run = [CLI, 'run', join(FOLDER, 'unlimited-novelty.mc'), '-g', `${2 ** power}`, '--json'];
    target(`Peak MB with --memory ${megabytes}`, peakMegabytes([...run, '--memory', `${megabytes}`]), {
      atMost: megabytes + 150,
    });
  }
}

withWorkFile((file) => {
  againstGolly();
  againstEachKernel(file);
  freshSoup(file);
  memory();
});
