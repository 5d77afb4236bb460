import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { Autosaver } from '../../src/page/keeping/autosaver.ts';
import { fromShelf } from '../../src/page/keeping/opening.ts';
import { Shelf } from '../../src/page/keeping/shelf.ts';
import { keepReplays } from '../../src/page/keeping/with-replays.ts';
import { Works } from '../../src/page/keeping/works.ts';
import { replayOf } from '../../src/replay/replay.ts';
import { drive } from '../support/boards.ts';
import { open, tickTimes } from '../support/replays.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

/** A game of five ticks, which was saved while it ran, and paused before its next tick. */
async function pausedAfterSave() {
  keepReplays();
  const { runner } = drive(tickTimes(open().environment, 5), { paused: false });
  const { simulation } = runner;
  const parts = { runner, simulation, messages: { attempt: (action) => action(), withdraw() {} } };
  const [shelf, works] = [new Shelf(), new Works(parts, 'walker')];
  const autosaver = new Autosaver(parts, shelf, works);
  async function keptSteps() {
    const { snapshot } = await fromShelf({ simulation, shelf, game: 'walker' }, works.shown.entry);
    return replayOf(snapshot).length;
  }
  autosaver.keep();
  await autosaver.flush();
  expect(await keptSteps()).toBe(0);
  runner.pause();
  return { autosaver, shelf, works, keptSteps };
}

it('My boards has the replay of a game that stands still, though its last save was made while it ran', async () => {
  const { autosaver, keptSteps } = await pausedAfterSave();
  await autosaver.flush();
  expect(await keptSteps()).toBe(5);
});

it('a deleted entry does not come back for the sake of its replay', async () => {
  const { autosaver, shelf, works } = await pausedAfterSave();
  autosaver.forget(works.shown.entry);
  await shelf.remove(works.shown.entry);
  await autosaver.flush();
  expect(await shelf.list()).toEqual([]);
});
