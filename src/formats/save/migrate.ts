// Reads a save of any version as one of today's.
import type * as v from 'valibot';
import { MAX_ACTORS } from '../../life/limits.ts';
import { checked, SaveV1, SaveV2, SaveV3, type SaveContents } from './schema.ts';

type Version1 = v.InferOutput<typeof SaveV1>;
type Version2 = v.InferOutput<typeof SaveV2>;

/** Throws an error that names the first part which is missing or wrong. */
export function migrate(save: { version: number }): SaveContents {
  if (save.version === 3) return checked(SaveV3, save);
  return fromVersion2(save.version === 1 ? fromVersion1(checked(SaveV1, save)) : checked(SaveV2, save));
}

function fromVersion2({ board, start, ...rest }: Version2): SaveContents {
  return {
    ...rest,
    board: { ...board, marks: [] },
    start: start && start !== 'now' ? { ...start, marks: [] } : start,
  };
}

function fromVersion1({ plugins, board, start }: Version1): Version2 {
  return {
    plugins,
    pluginVersions: plugins.map(() => 1),
    about: null,
    board: boardFromVersion1(board),
    start: start && start !== 'now' ? boardFromVersion1(start) : start,
  };
}

function boardFromVersion1(board: Version1['board']): Version2['board'] {
  // Version 1 gave a new actor the lowest free id, so the rotation of ids goes on from there.
  const taken = new Set(board.actors.map(({ id }) => id));
  let nextActor = 1;
  while (taken.has(nextActor) && nextActor < MAX_ACTORS) nextActor++;
  return { ...board, nextActor, tick: 0, speed: null, owed: 0, lastEdit: null, absent: null };
}
