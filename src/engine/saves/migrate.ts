// Reads a save of any version as one of today's.
import * as v from 'valibot';
import { MAX_ACTORS } from '../../ecs/storage/ids.ts';
import { SaveV1, SaveV2, type ReadBoard } from './schema.ts';

type Current = v.InferOutput<typeof SaveV2>;

/** Throws an error that names the first part which is missing or wrong. */
export function migrate(save: { version: number }): Current {
  return save.version === 1 ? fromVersion1(check(SaveV1, save)) : check(SaveV2, save);
}

function check<Output>(schema: v.GenericSchema<unknown, Output>, save: unknown): Output {
  const parsed = v.safeParse(schema, save, { abortEarly: true });
  if (!parsed.success) throw new Error(`Its "${v.getDotPath(parsed.issues[0])}" is missing or wrong.`);
  return parsed.output;
}

function fromVersion1({ plugins, board, start }: v.InferOutput<typeof SaveV1>): Current {
  return {
    plugins,
    about: null,
    board: withNextActor(board),
    start: start && start !== 'now' ? withNextActor(start) : start,
  };
}

/** Version 1 gave a new actor the lowest free id, so that is where the turns begin. */
function withNextActor(board: Omit<ReadBoard, 'nextActor'>): ReadBoard {
  const taken = new Set(board.actors.map(({ id }) => id));
  let nextActor = 1;
  while (taken.has(nextActor) && nextActor < MAX_ACTORS) nextActor++;
  return { ...board, nextActor };
}
