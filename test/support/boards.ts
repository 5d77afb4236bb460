import { getAllEntities } from 'bitecs';
import { Environment, EnvironmentDriver } from '../../src/index.ts';
import { byKernel } from '../../src/workbench/speed/by-kernel.ts';
import { addSpeed } from '../../src/workbench/speed/going-back.ts';
import { Settling } from '../../src/workbench/why/settling.ts';
import { Trail } from '../../src/workbench/why/trail.ts';
import { sorted } from './reference.ts';

/** An environment drawn as text, with O for a creature. */
export function board(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const cells = rows.flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === 'O' ? [[x, y]] : [])));
  return withCells(cells, { width: rows[0].length, height: rows.length, ...options });
}

export function withCells(cells, options) {
  const environment = new Environment({ density: 0, seed: 1, ...options });
  for (const [x, y] of cells) environment.setCell(x, y, true);
  return environment;
}

/** The occupied cells, read straight from the entities. */
export function cellsOf({ world }) {
  const { Position, Occupied } = world.components;
  const cells = getAllEntities(world).filter((id) => Occupied[id]);
  return sorted(cells.map((cell) => [Position.x[cell], Position.y[cell]]));
}

export function actTimes(environment, generations) {
  for (let i = 0; i < generations; i++) environment.act();
  return environment;
}

export const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];

/** A driver with no screen, on a clock that the test steps by hand. `runner` is what a display is given. */
export function drive(environment, options = {}) {
  let now = 0;
  let frame, runner, trail, settling;
  const notices = [];
  const clock = {
    now: () => now,
    start(onFrame) {
      frame = onFrame;
      return () => (frame = undefined);
    },
  };
  const display = (own) => {
    runner = own;
    // The parts of the workbench that need no page.
    addSpeed(runner, [byKernel(runner.simulation)]);
    [trail, settling] = [new Trail(runner.simulation), new Settling(runner.simulation)];
    const changed = (change) => [trail, settling].forEach((each) => each.changed(change));
    return { clock, draw() {}, tell: (notice) => notices.push(notice), changed, close() {} };
  };
  const driver = new EnvironmentDriver(environment, options, display);
  /** Lets some milliseconds pass, in frames of the given length. */
  const pass = (duration, frameLength = 10) => {
    for (let i = 0; i < Math.round(duration / frameLength); i++) {
      now += frameLength;
      frame?.();
    }
  };
  return { driver, runner, trail, settling, pass, notices, spend: (duration) => (now += duration) };
}

/** An empty board with one plugin, and what its `setup` returned. */
export const gameOf = (setup, options = {}) => {
  const plugin = { name: 'jam', setup };
  const environment = new Environment({ seed: 1, density: 0, plugins: [plugin], ...options });
  return { environment, api: environment.get(plugin) };
};
