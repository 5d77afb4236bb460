// Reading a large RLE file: against Golly, and at ten times the size.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatPattern } from '../../src/formats/format-pattern.ts';
import { parsePattern } from '../../src/formats/parse-pattern.ts';
import { CellSetBuilder } from '../../src/life/cells/cell-set.ts';
import { Pattern } from '../../src/life/cells/pattern.ts';
import { median, memoryInUse, target, time } from './measure.ts';

const ROUNDS = 7;

/** Writes a soup of 2048 columns, three eighths alive, and returns its population. */
function writeSoup(path, rows) {
  const cells = new CellSetBuilder();
  let state = 1970;
  const randomBits = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    return (state ^= state << 5);
  };
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < 2048; x += 32) cells.addBits(x, y, randomBits() & (randomBits() | randomBits()));
  }
  const pattern = new Pattern(cells.build());
  writeFileSync(path, formatPattern(pattern));
  return pattern.population;
}

function read({ path, population }) {
  const pattern = parsePattern(readFileSync(path));
  if (pattern.population !== population)
    throw new Error(`Read ${pattern.population} cells of ${population}.`);
  return pattern;
}

function readWithGolly({ path, population }) {
  const { stdout, error } = spawnSync('bgolly', ['-m', '0', path], { encoding: 'utf8' });
  if (error) throw new Error('This benchmark needs bgolly, from the package golly.');
  if (!stdout.replaceAll(',', '').includes(`0: ${population}\n`)) throw new Error(`bgolly read: ${stdout}`);
}

/** Reads a file in a fresh process, where nothing is compiled yet and the peak of memory is the reader's own. */
function readCold(soup) {
  const command = [process.execPath, ...process.execArgv, process.argv[1], JSON.stringify(soup)];
  // A process starts with its parent's memory as its peak, so a small shell stands in between.
  return JSON.parse(spawnSync('sh', ['-c', '"$@"; exit', 'sh', ...command], { encoding: 'utf8' }).stdout);
}

function reportCold(soup) {
  const [peakBefore, keptBefore] = [process.resourceUsage().maxRSS, memoryInUse()];
  let pattern;
  const ms = time(() => (pattern = read(soup)));
  const peak = (process.resourceUsage().maxRSS - peakBefore) * 1024;
  console.log(JSON.stringify({ ms, peak, kept: memoryInUse() - keptBefore, population: pattern.population }));
}

function compare(folder) {
  const [small, large] = [2048, 20_480].map((rows) => {
    const path = join(folder, `${rows}.rle`);
    return { path, rows, population: writeSoup(path, rows) };
  });
  const rounds = Array.from({ length: ROUNDS }, () => ({
    golly: time(() => readWithGolly(small)),
    small: time(() => read(small)),
    large: time(() => read(large)),
    coldSmall: readCold(small),
    coldLarge: readCold(large),
  }));
  const typical = (pick) => median(rounds.map(pick));
  const [golly, ours, oursLarge] = ['golly', 'small', 'large'].map((key) => typical((round) => round[key]));
  const [cold, coldLarge] = ['coldSmall', 'coldLarge'].map((key) => ({
    ms: typical((round) => round[key].ms),
    peak: typical((round) => round[key].peak),
    kept: typical((round) => round[key].kept),
  }));

  const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
  const line = ({ path, rows }, warm, { ms, peak, kept }) =>
    `2048 × ${rows}, ${megabytes(readFileSync(path).length)}: ${warm.toFixed(0)} ms, ${ms.toFixed(0)} ms on the first call, ${megabytes(peak)} at the peak, ${megabytes(kept)} kept`;
  console.log(`${line(small, ours, cold)}\n${line(large, oursLarge, coldLarge)}`);
  console.log(`bgolly -m 0 on 2048 × 2048: ${golly.toFixed(0)} ms`);
  target("time as a share of bgolly's", ours / golly, { atMost: 1 });
  target("first call as a share of bgolly's", cold.ms / golly, { atMost: 1 });
  // In step is 10. The rest allows for noise, and a cost that grew with the square would give 100.
  target('time at ten times the size', oursLarge / ours, { atMost: 13 });
  target('peak memory at ten times the size', coldLarge.peak / cold.peak, { atMost: 13 });
  target('memory kept at ten times the size', coldLarge.kept / cold.kept, { atMost: 13 });
}

if (process.argv[2]) {
  reportCold(JSON.parse(process.argv[2]));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'lifefield-'));
  try {
    compare(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
