import { Environment } from '../../src/index.ts';
import { actTimes, drive, GLIDER } from '../support/boards.ts';
import { sketchOf } from '../support/sketch.ts';
import { median, spread, target, time } from './measure.ts';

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
  const textbook = sketchOf(environment);
  for (let i = 0; i < 3; i++) textbook.act();
  if (actTimes(environment, 3).population !== textbook.cells().length)
    throw new Error('The two versions disagree.');

  const { driver, runner } = drive(environment, { paused: true });
  const act = () => environment.act();
  const rounds = Array.from({ length: 31 }, () => ({
    slow: time(textbook.act),
    fast: freshGeneration(environment),
    recorded: freshGeneration(environment, () => runner.change('generation', act)),
    watched: freshGeneration(environment, () => driver.step()),
  }));
  const ms = (key) => median(rounds.map((round) => round[key]));
  const added = (key) => median(rounds.map((round) => round[key] / round.fast));
  const fast = ms('fast');
  console.log(`1024 × 1024: textbook ${ms('slow').toFixed(1)} ms, act() ${fast.toFixed(2)} ms`);
  target('act() against the textbook version, times as fast', ms('slow') / fast, { atLeast: 5 });
  target('a generation with its history, over one without', added('recorded'), { atMost: 1.25 });
  console.log(`      with the watch for a settled board as well: ${added('watched').toFixed(2)}`);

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
  const boards = [256, 512, 1024, 2048].map(fresh);
  // The sizes take turns, so that a slow spell of the machine falls on all of them.
  const rounds = Array.from({ length: 15 }, () => boards.map((environment) => freshGeneration(environment)));
  const nanoseconds = boards.map(({ width }, i) => {
    const each = (median(rounds.map((round) => round[i])) * 1e6) / width ** 2;
    console.log(`${width} × ${width}: ${each.toFixed(2)} ns a cell`);
    return each;
  });
  target('time a cell, most over least', spread('Time a cell', nanoseconds), { atMost: 1.5 });
}

compareWithTextbook();
growWithArea();
