import fc from 'fast-check';
import { entityAt, spawn } from '../../src/index.ts';
import { gameOf } from '../support/boards.ts';

export const RUNS = { seed: 26, numRuns: 120 };

/** A board drawn as text, with O for a creature, and some kinds to put on it. Life holds still. */
export function field(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const size = options.rule ? {} : { width: rows[0].length, height: rows.length };
  const { environment, api } = gameOf(
    (game) => {
      const todo = [];
      game.addCommand({ name: 'run', label: 'Run', run: () => todo.push(todo.pop()()) });
      return {
        todo,
        Smooth: game.addActor('smooth', { smooth: true }),
        Plain: game.addActor('plain'),
        Velocity: game.addComponent('velocity', { x: Float64Array, y: Float64Array }),
      };
    },
    { ...size, ...options },
  );
  rows.forEach((row, y) => row.split('').forEach((mark, x) => mark === 'O' && environment.setCell(x, y, 1)));
  const { world } = environment;
  return {
    ...api,
    ...world.components,
    environment,
    world,
    at: (x, y) => entityAt(world, x, y),
    add: (kind, x, y) => spawn(world, kind, x, y),
    /** Runs some code in one move of the game, and returns its result. */
    inMove(code) {
      api.todo.push(code);
      environment.perform('run');
      return api.todo.pop();
    },
  };
}

/** Rows of which about a quarter of the cells are creatures. */
export const anyRows = (width, height) => {
  const exactly = (each, length) => fc.array(each, { minLength: length, maxLength: length });
  return exactly(
    exactly(fc.constantFrom('.', '.', '.', 'O'), width).map((marks) => marks.join('')),
    height,
  );
};

/** An unbounded board is slow to build, so it comes less often. */
export const anyEdges = fc.oneof(
  { weight: 7, arbitrary: fc.constantFrom('dead', 'wrap') },
  fc.constant('none'),
);

export const modulo = (value, size) => ((value % size) + size) % size;
