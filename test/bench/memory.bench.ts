// Memory has a process to itself. Boards from another benchmark, collected part-way, would be taken off its figures.
import { Environment } from '../../src/index.ts';
import { actTimes, drive } from '../support/boards.ts';
import { memoryInUse, possible, spread, target } from './measure.ts';

/** Every board is held to the end, for the same reason. */
const held = [];

function fresh(size) {
  held.push(new Environment({ width: size, height: size, seed: 1 }));
  return actTimes(held.at(-1), 1);
}

// The first board also pays for compiling the code.
fresh(64);
const bytes = [256, 512, 1024, 2048].map((size) => {
  // Code goes on being compiled, and would be a tenth of one small board. So there are several of those.
  const boards = 2048 / size;
  const before = memoryInUse();
  for (let i = 0; i < boards; i++) fresh(size);
  const each = possible(`Memory a cell at ${size} × ${size}`, (memoryInUse() - before) / boards / size ** 2);
  console.log(`${size} × ${size}: ${each.toFixed(0)} bytes a cell`);
  return each;
});
target('bytes a cell, at the worst size', Math.max(...bytes), { atMost: 80 });
target('memory a cell, most over least', spread('Memory a cell', bytes), { atMost: 1.25 });

const { driver } = drive(
  held.find(({ width }) => width === 1024),
  { paused: true },
);
const before = memoryInUse();
const megabytes = [1, 2, 3].map(() => {
  for (let i = 0; i < 400; i++) driver.step();
  return possible('The memory of the history', (memoryInUse() - before) / 2 ** 20);
});
console.log(
  `History after 400, 800 and 1,200 generations: ${megabytes.map((each) => each.toFixed(1)).join(', ')} MB`,
);
target('history memory over its budget of 64 MB', Math.max(...megabytes) / 64, { atMost: 1.05 });
driver.stop();
