// `lifefield run` against Golly's `bgolly`, under Life and rules like it.
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { formatCount } from '../../src/life/limits.ts';
import { CLI, golly, lifefield, peakMegabytes, printRow, timed, withWorkFile } from './commands.ts';
import { soup, WORKLOADS } from './evolve-workloads.ts';
import { median, target } from './measure.ts';

const ROUNDS = 5;
const HASHLIFE_SECONDS = 5;

function race(file, { name, generations }) {
  // Taking turns spreads any change in the machine's speed over both.
  const rounds = Array.from({ length: ROUNDS }, () => [
    lifefield(file, generations),
    golly(file, generations),
  ]);
  const hashLife = golly(file, generations, ['-a', 'HashLife'], HASHLIFE_SECONDS * 1000);
  const results = new Set([...rounds.flat(), hashLife].filter(Boolean).map((run) => run.result));
  if (results.size > 1)
    throw new Error(`${name}: the populations differ: ${[...results].join(' against ')}.`);
  const [ours, quickLife] = [0, 1].map((side) => median(rounds.map((round) => round[side].seconds)));
  return { ours, quickLife, hashLife: hashLife?.seconds, ratio: quickLife / ours };
}

function compareSpeed(file) {
  printRow('Work', 'Generations', 'Lifefield', 'QuickLife', 'Times as fast', 'HashLife');
  printRow('---', '--:', '--:', '--:', '--:', '--:');
  const inSeconds = (seconds) =>
    seconds === undefined ? `over ${HASHLIFE_SECONDS} s` : `${seconds.toFixed(2)} s`;
  const results = WORKLOADS.map((workload) => {
    writeFileSync(file, workload.rle());
    const { ours, quickLife, hashLife, ratio } = race(file, workload);
    const { name, generations, group } = workload;
    printRow(
      name,
      formatCount(generations),
      inSeconds(ours),
      inSeconds(quickLife),
      ratio.toFixed(1),
      inSeconds(hashLife),
    );
    return { group, ratio };
  });
  const ratios = (group) => results.filter((result) => result.group === group).map((result) => result.ratio);
  const life = ratios('life');
  console.log();
  target('B3/S23 against QuickLife, geometric mean', life.reduce((a, b) => a * b) ** (1 / life.length), {
    atLeast: 2,
  });
  target('B3/S23 against QuickLife, lowest', Math.min(...life), { atLeast: 1.5 });
  target('Other rules against QuickLife, lowest', Math.min(...ratios('rule')), { atLeast: 2 });
  target('Bounded grids against QuickLife, lowest', Math.min(...ratios('grid')), { atLeast: 5 });
}

function measureMemory(file) {
  writeFileSync(file, soup(2048));
  const idle = peakMegabytes(['-e', '0']);
  const busy = peakMegabytes([CLI, 'run', file, '-g', '5000', '--json']);
  target(`Peak MB on a 2048 × 2048 soup, above an idle Node's ${idle.toFixed(0)}`, busy - idle, {
    atMost: 64,
  });
}

withWorkFile((file) => {
  const startUp = median(Array.from({ length: ROUNDS }, () => timed(process.execPath, ['-e', '0']).seconds));
  console.log(
    `${cpus().length} × ${cpus()[0].model}. Node ${process.version} starts in ${startUp.toFixed(2)} s.\n`,
  );
  compareSpeed(file);
  measureMemory(file);
});
