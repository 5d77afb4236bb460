// The game is in `catcher.ts`, which the manual quotes. This adds what its older saves need.
import catcher from './catcher.ts';

/** Version 1 had no ticks, and ran ten generations a second. */
const TICKS_A_GENERATION = 6;

const withOlderSaves: typeof catcher = {
  ...catcher,
  version: 2,
  migrate({ generation = 0, resources, actors }) {
    resources.state.ticks = generation * TICKS_A_GENERATION;
    for (const { x, y, kinds } of actors) kinds.net = { x, y };
  },
};

export default withOlderSaves;
