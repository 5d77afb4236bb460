// How the boards in `test/fixtures/saves/3/` and `test/fixtures/replays/` are looked at and played on, through the public API alone.
import { Environment, formatPattern } from 'lifefield';
import { comet } from '../fixtures/releases/2.0.0/games/comet.ts';
import { convoy } from '../fixtures/releases/2.0.0/games/convoy.ts';
import { orchard } from '../fixtures/releases/2.0.0/games/orchard.ts';

const times = (count, step) => Array.from({ length: count }, step);

/** Each board's plugin, and moves that go on from it. */
export const BOARDS = {
  life: { playOn: (environment) => times(10, () => environment.act()) },
  convoy: {
    plugin: convoy,
    playOn: (environment) => (environment.perform('mend'), times(10, () => environment.act())),
  },
  orchard: {
    plugin: orchard,
    playOn(environment) {
      while (environment.result === null) if (!environment.playBot()) environment.perform('pass');
    },
  },
  comet: { plugin: comet, playOn: (environment) => times(40, () => environment.tick()) },
};

export function environmentFor(name, options = { seed: 99 }) {
  const { plugin } = BOARDS[name];
  return new Environment({ ...options, plugins: plugin ? [plugin] : [] });
}

/** A state, read from the live board and not through a save. */
export function see(name, environment) {
  const { plugin } = BOARDS[name];
  const { generation, result } = environment;
  const cells = formatPattern(environment.toPattern());
  return { generation, result, cells, ...(plugin && environment.get(plugin)()) };
}
