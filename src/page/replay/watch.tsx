// Opening a replay. It is played through on a copy first, so that one which is not true is never shown.
import { readSave, type Save } from '../../engine/saves/read.ts';
import { checkFileSize, inFile } from '../../formats/messages.ts';
import { messageOf } from '../../life/arguments.ts';
import { LimitError, LONGEST_LINKED_REPLAY } from '../../life/limits.ts';
import { copyFor } from '../../replay/playback.ts';
import { readReplay, type Work } from '../../replay/read.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { Job, Steps } from '../../session/jobs.ts';
import { loadPacker } from '../keeping/packer.ts';
import type { Visit } from '../keeping/visit.ts';
import type { Page } from '../page.ts';
import styles from '../styles/player.css?inline';
import { PlayerBar, playerCommands } from './bar.tsx';
import { Player } from './player.ts';

export async function watchLink(page: Page, packed: string, visit: Visit): Promise<void> {
  const { unpackLink } = await loadPacker();
  try {
    const text = unpackLink(packed);
    if (text.length > LONGEST_LINKED_REPLAY)
      throw new LimitError('It is too long for a link: the limit is 2 MB once unpacked.');
    await watch(page, readSave(text), visit);
  } catch (error) {
    throw new Error(`The replay could not be opened. ${messageOf(error)}`, { cause: error });
  }
}

export async function watchFile(page: Page, file: File): Promise<void> {
  try {
    checkFileSize(file.size);
    await watch(page, readSave(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(inFile(file.name, messageOf(error)), { cause: error });
  }
}

export async function watch(page: Page, save: Save, visit?: Visit): Promise<void> {
  const { runner, simulation, boards } = page;
  if (!save.replay) throw new Error('This is a save, and not a replay.');
  if (runner.pilot && !runner.isWatching) throw new Error(runner.pilot.refusal);
  runner.pause();
  if (!(await boards.mayBuild(save.snapshot)) || visit?.signal.aborted) return visit?.leave();

  function* check(): Steps {
    let checked: Timeline | undefined;
    try {
      const replay = yield* withProgress(readReplay(simulation, save));
      const timeline = new Timeline(replay, copyFor(simulation, replay));
      yield* withProgress(timeline.playback.check(() => timeline.step()));
      checked = timeline;
      return () => show(page, timeline, visit);
    } finally {
      if (!checked) visit?.leave();
    }
  }
  const job: Job = { kind: 'journey', steps: check(), outlasts: 'anything' };
  visit?.signal.addEventListener('abort', () => runner.jobs.cancel(job));
  runner.jobs.start(job);
}

function* withProgress<Result>(work: Work<Result>): Steps<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield { label: 'Checking the replay', share: step.value };
  }
}

function show(page: Page, checked: Timeline, visit?: Visit): void {
  const { commands, picture, surface, dialogs, cursor } = page;
  const player = new Player(page, checked.playback.replay, checked);
  const own = playerCommands(page, player);
  commands.instead = [...own, ...commands.named('mute', 'zoom-in', 'zoom-out', 'fit')];
  dialogs.close();
  cursor.putAway();
  const detach = page.attach({
    styles,
    panels: { outside: <PlayerBar page={page} player={player} own={own} /> },
  });
  player.onClose = () => {
    commands.instead = undefined;
    detach();
    picture.fit();
    surface.focusBoard();
    visit?.leave();
  };
  visit?.signal.addEventListener('abort', () => player.close());
  picture.fit();
  if (!picture.prefersStill) player.play();
}
