import { Environment } from '../../src/index.ts';
import { actTimes, drive, GLIDER } from '../support/boards.ts';
import { median, memoryInUse, target, time } from './measure.ts';
import { textbookLife } from './textbook.ts';

const fresh = (size) => new Environment({ width: size, height: size, seed: 1 });

/** Milliseconds for a generation of a freshly dealt board. */
function freshGeneration(environment, act = () => environment.act()) {
  environment.deal();
  // The first also pays for whatever the deal left to be done.
  act();
  return time(() => Array.from({ length: 5 }, act)) / 5;
}

function compareWithTextbook() {
  const environment = fresh(1024);
  const textbook = textbookLife(environment);
  for (let i = 0; i < 3; i++) textbook.act();
  if (actTimes(environment, 3).population !== textbook.population())
    throw new Error('The two versions disagree.');

  const { driver } = drive(environment, { paused: true });
  const act = () => environment.act();
  const rounds = Array.from({ length: 31 }, () => ({
    slow: time(textbook.act),
    fast: freshGeneration(environment),
    recorded: freshGeneration(environment, () => driver.change('generation', act)),
    watched: freshGeneration(environment, () => driver.step()),
  }));
  const ms = (key) => median(rounds.map((round) => round[key]));
  const added = (key) => median(rounds.map((round) => (round[key] / round.fast - 1) * 100));
  const fast = ms('fast');
  console.log(`1024 × 1024: textbook ${ms('slow').toFixed(1)} ms, act() ${fast.toFixed(2)} ms`);
  target('act() against the textbook version, times as fast', ms('slow') / fast, { atLeast: 5 });
  target('recording history, % added to a generation', added('recorded'), { atMost: 25 });
  console.log(`      with the watch for a settled board as well: ${added('watched').toFixed(1)}`);

  environment.deal({ density: 0 });
  for (const [x, y] of GLIDER) environment.setCell(x + 100, y + 100, true);
  actTimes(environment, 500);
  target(
    'a lone glider, % of that generation',
    (time(() => actTimes(environment, 2000)) / 2000 / fast) * 100,
    { atMost: 1 },
  );
}

function growWithArea() {
  const boards = [256, 512, 1024, 2048].map((size) => {
    const before = memoryInUse();
    const environment = actTimes(fresh(size), 1);
    return { size, environment, bytes: (memoryInUse() - before) / size ** 2 };
  });
  // The sizes take turns, so that a slow spell of the machine falls on all of them.
  const rounds = Array.from({ length: 15 }, () =>
    boards.map(({ environment }) => freshGeneration(environment)),
  );
  const figures = boards.map(({ size, bytes }, i) => {
    const nanoseconds = (median(rounds.map((round) => round[i])) * 1e6) / size ** 2;
    console.log(`${size} × ${size}: ${bytes.toFixed(0)} bytes and ${nanoseconds.toFixed(2)} ns a cell`);
    return { bytes, nanoseconds };
  });
  const spread = (key) =>
    Math.max(...figures.map((each) => each[key])) / Math.min(...figures.map((each) => each[key]));
  target('bytes a cell, at the worst size', Math.max(...figures.map(({ bytes }) => bytes)), { atMost: 300 });
  target('memory a cell, most over least', spread('bytes'), { atMost: 1.25 });
  target('time a cell, most over least', spread('nanoseconds'), { atMost: 1.5 });
}

function fillHistory() {
  const environment = fresh(1024);
  const { driver } = drive(environment, { paused: true });
  const before = memoryInUse();
  const megabytes = [1, 2, 3].map(() => {
    for (let i = 0; i < 400; i++) driver.step();
    return (memoryInUse() - before) / 2 ** 20;
  });
  console.log(
    `History after 400, 800 and 1,200 generations: ${megabytes.map((each) => each.toFixed(1)).join(', ')} MB`,
  );
  target('history memory over its budget of 64 MB', Math.max(...megabytes) / 64, { atMost: 1.05 });
  driver.stop();
}

compareWithTextbook();
growWithArea();
fillHistory();
