// `game.derive`: a value that follows from the state, and is kept so as not to be worked out again.
import { aside } from '../../ecs/game-code.ts';
import { seededGenerator } from '../../life/numbers/random.ts';
import { checkOptions, refuse } from '../../life/arguments.ts';
import { firstDifference } from '../../data/difference.ts';
import type { Setup } from './setup.ts';

export function derive<T>(setup: Setup, compute: () => T, options: { key?: () => unknown } = {}): () => T {
  checkOptions('derive', options, ['key']);
  const { key } = options;
  if (key === undefined) return byRevision(setup, compute);
  if (typeof key !== 'function') refuse('key of derive', key, 'a function, as in () => state.walls');
  return byKey(setup, compute, key);
}

/** A move can change anything unseen, so within one, nothing is kept. */
function byRevision<T>({ simulation, guards }: Setup, compute: () => T): () => T {
  const ask = guards.question('derive', compute);
  let kept: { revision: number; value: T } | undefined;
  return () => {
    if (simulation.inPlugin) return compute();
    if (kept?.revision !== simulation.revision) kept = { value: ask(), revision: simulation.revision };
    return kept.value;
  };
}

/** The key is compared with a copy, so that a list which was changed in place counts as another. */
function byKey<T>({ simulation, stage, guards }: Setup, compute: () => T, key: () => unknown): () => T {
  const { world, derived } = stage;
  // Just when it is worked out depends on loads and on the page. So its chance comes from the seed, and uses none up.
  const ask = guards.question('derive', () =>
    aside(world, compute, seededGenerator(simulation.provenance.seed)),
  );
  return () => {
    // The value may hold the ids of cells, and an unbounded board uses those again once it has dropped the cells.
    const [now, kept] = [[key(), world.pool.released], derived.get(ask)];
    if (kept && !firstDifference(now, kept.key)) return kept.value as T;
    const next = { key: structuredClone(now), value: ask() };
    derived.set(ask, next);
    return next.value;
  };
}
