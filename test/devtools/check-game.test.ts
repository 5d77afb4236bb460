import { describe, expect, it } from 'vitest';
import { cellsInOrder, checkGame, entityAt, IllegalMove, spawn } from '../../src/index.ts';

const game = (setup) => ({ name: 'jam', setup });

/** A game that counts in a closure whenever `hook` says. */
const counting = (hook) =>
  game((own) => {
    const state = own.addResource('state', { ammo: 0 });
    let shots = 0;
    hook(own, () => (state.ammo = ++shots));
  });

describe('a counter in a closure is caught', () => {
  it.each(
    Object.entries({
      'a tick': (own, count) => own.addSystem('tick', count),
      'a generation': (own, count) => own.addSystem('judge', count),
      'a click': (own, count) => own.onClick(count),
      'a stroke': (own, count) => own.onPaint(count),
      'a command': (own, count) => own.addCommand({ name: 'a', label: 'A', run: count }),
      'a command for the end': (own, count) => {
        own.addSystem('judge', () => own.end('Over'));
        own.addCommand({ name: 'a', label: 'A', when: 'over', run: count });
      },
      'one answer to a form': (own, count) => {
        const ask = () => [{ name: 'n', label: 'N', choices: { a: 'A', b: 'B' } }];
        own.addCommand({ name: 'a', label: 'A', ask, run: (_, { n }) => n === 'b' && count() });
      },
      'a held key': (own, count) => {
        const key = own.addHeldKey({ name: 'a', label: 'A' });
        own.addSystem('tick', () => key.down && count());
      },
      'the pointer': (own, count) =>
        own.addSystem('tick', () => own.pointer.down && own.pointer.x > 15 && count()),
      'a deal': (own, count) => own.addSystem('reset', count),
      'a link': (own, count) => own.setLink({ write: () => 1, open: count }),
      'a bot’s move': (own, count) => {
        own.takeTurns();
        own.addBot({ isTurn: () => true, think: () => ({ next: () => ({ done: true, value: count }) }) });
      },
    }),
  )('in %s', (_, hook) => {
    expect(() => checkGame(counting(hook))).toThrow(
      /"jam".*step \d+.*resources\.state\.ammo is \d+ when played on.*likely causes/s,
    );
  });
});

it('a path that was kept in a variable is caught, and passes once it is derived', () => {
  const walker = (keep) =>
    game((own) => {
      const { Position, Occupied } = own.world.components;
      const Ant = own.addActor('ant');
      const path = keep(own, () => cellsInOrder(own.world).filter((cell) => Occupied[cell]));
      own.addSystem('reset', (world) => spawn(world, Ant, 0, 0));
      own.addSystem('after', () => (Position.x[1] = path().length));
    });
  const inVariable = (_, compute, kept) => () => (kept ??= compute());
  expect(() => checkGame(walker(inVariable))).toThrow(/actors\.1\.x is/);
  checkGame(
    walker((own, compute) => own.derive(compute, { key: () => own.world.generation })),
    { steps: 50 },
  );
});

it.each([
  [
    'a score that only a status shows',
    /status\.Score/,
    (own, n = 0) => (own.addSystem('tick', () => n++), own.addStatus('Score', () => n)),
  ],
  [
    'a refusal that hangs on a variable',
    /refusal is "Once\." when played on/,
    (own, used = false) =>
      own.onClick(() => {
        if (used) throw new IllegalMove('Once.');
        used = true;
      }),
  ],
  [
    'an error in the game',
    /failed at step \d+ with seed 1, in a tick.*Oops/,
    (own) =>
      own.addSystem('tick', ({ tick }) => {
        if (tick === 50) throw new Error('Oops.');
      }),
  ],
])('%s is caught', (_, message, setup) => expect(() => checkGame(game(setup))).toThrow(message));

it.each(
  Object.entries({
    'a limit that only `enabled` reads': (own, left = 3) =>
      own.addCommand({ name: 'bomb', label: 'Bomb', enabled: () => left > 0, run: () => left-- }),
    'a count that only a note shows': (own, n = 0) => (
      own.onClick(() => n++),
      own.addNote(() => ({ text: `${n}` }))
    ),
  }),
)('%s is caught', (_, setup) => expect(() => checkGame(game(setup))).toThrow(/enabled\.bomb|notes\.0/));

it.each(
  Object.entries({
    'a tool that a command sets': (own, state, module) => {
      for (const name of ['a', 'b']) own.addCommand({ name, label: name, run: () => (module.tool = name) });
      own.onClick(() => (state.seen = module.tool));
    },
    'a map that each deal fills': (own, state, module) => {
      own.addSystem('reset', () => (module.mine = Math.random()));
      own.onClick(() => (state.seen = module.mine));
    },
  }),
)('%s, outside setup, is caught', (_, hook) => {
  const module = {};
  const setup = (own) => hook(own, own.addResource('state', { seen: 0 }), module);
  expect(() => checkGame(game(setup))).toThrow(/resources\.state\.seen/);
});

it.each([
  ['a cell', /, cells is not the same/, (own, _, n) => own.environment.setCell(n % 20, 0, 1)],
  ["a cell's state", /, cells is not the same/, (own, _, n) => own.environment.setCell(0, 0, 1 + (n % 99))],
  [
    'where a component is',
    /components\.heat\.cells is not/,
    (own, Heat, n) => (Heat[entityAt(own.world, n % 20, 0)] = 1),
  ],
  [
    "a component's value",
    /components\.heat\.values\.0 is \d+ when/,
    (own, Heat, n) => (Heat[entityAt(own.world, 0, 0)] = n),
  ],
])('a variable that decides only %s is caught', (_, message, write) => {
  const setup = (own, n = 0) => {
    const Heat = own.addCellComponent('heat', Uint16Array);
    own.setRule({ states: 100, next: (state) => state });
    own.addSystem('tick', () => write(own, Heat, ++n));
  };
  expect(() => checkGame({ ...game(setup), board: { density: 0 } })).toThrow(message);
});

it('a variable that all environments share is caught', () => {
  let shared = 0;
  const setup = (own, state = own.addResource('state', { id: 0 })) =>
    own.addSystem('tick', () => (state.id = ++shared));
  expect(() => checkGame(game(setup))).toThrow(/resources\.state\.id/);
});

it('a game passes that reads its records, dates them, shows a tip by chance, shares a constant and holds keys across a load', () => {
  const NOTHING = [];
  const setup = (own) => {
    const [state, best] = [
      own.addResource('state', { a: [], b: [], sum: 0 }),
      own.addRecord('best', { sum: 0 }),
    ];
    const key = own.addHeldKey({ name: 'a', label: 'A' });
    own.addSystem('tick', () => (state.sum = best.sum += key.down + own.pointer.x));
    own.addSystem('judge', () => (best.at = performance.now()));
    own.addStatus('Tip', () => Math.random());
    own.onClick(() => (state[Math.random() < 0.5 ? 'a' : 'b'] = NOTHING));
  };
  expect(() => checkGame(game(setup))).not.toThrow();
});

it('the same seed plays the same steps, and as many as it is asked for', () => {
  const played = (options) => {
    const log = [];
    checkGame(
      game((own) => own.addSystem('judge', () => log.push(own.pointer.x))),
      options,
    );
    return log;
  };
  expect(played({ seed: 7, steps: 20 })).toHaveLength(2 * 20);
  expect(played({ seed: 7, steps: 20 })).toEqual(played({ seed: 7, steps: 20 }));
  expect(played({ seed: 8, steps: 20 })).not.toEqual(played({ seed: 7, steps: 20 }));
  expect(() => played({ steps: 0 })).toThrow(/steps cannot be 0/);
});
