import { boardToPattern } from '../../life/cells/board.ts';
import { CellSet, type Bounds } from '../../life/cells/cell-set.ts';
import type { ObjectCount, Thing } from '../../life/identify/census.ts';
import { formatCount } from '../../life/limits.ts';
import type { Grid } from '../../life/rules/grid.ts';
import { inGroup, type Command } from '../../session/commands.ts';
import { around, holds } from '../../view/boxes.ts';
import type { Parts } from '../parts.ts';
import { beginningOf } from '../speed/earlier-states.ts';
import { workerJob } from '../worker/worker-jobs.ts';

type Needs = Pick<
  Parts,
  'runner' | 'surface' | 'camera' | 'follower' | 'editor' | 'lens' | 'ash' | 'dialogs' | 'messages'
>;

/** Below this many pixels a cell, a small object is lost inside its mark. */
const SMALLEST_TO_SEE = 2;

/** The commands that say what the board is, and what it is made of. */
export function identifyCommands(needs: Needs): Command[] {
  const { runner, surface, camera, follower, editor, lens, ash, dialogs, messages } = needs;
  const { simulation } = runner;
  if (!simulation.can.foresee) return [];

  async function list(kinds: readonly ObjectCount[], onChoice?: (kind: ObjectCount) => void): Promise<void> {
    (await surface.load(import('./census.tsx'))).openCensus(dialogs, kinds, onChoice);
  }

  function mark(things: readonly Thing[], { apgcode, name, count }: ObjectCount): void {
    lens.found = things
      .filter((thing) => thing.apgcode === apgcode)
      .flatMap((thing) => boxesOf(thing, simulation.world.grid));
    const all = lens.found.reduce(around);
    if (!holds(camera.visible(simulation.world), all) || camera.scale < SMALLEST_TO_SEE) {
      follower.stop();
      camera.fit(simulation.world, all);
    }
    messages.offer(`Marked ${formatCount(count)} × ${name ?? apgcode}.`, {
      label: 'Back to the list',
      run: () => census(),
    });
  }

  /** Lists the objects on the board. If it has not settled yet, this lists `later`, the objects that it will end as. */
  function census(later?: readonly ObjectCount[]): void {
    runner.pause();
    const pattern = simulation.toPattern();
    const job = workerJob(
      'Counting',
      (work) => work.census(pattern),
      (found) =>
        messages.attempt(() => {
          if (found) return list(found.kinds, (kind) => mark(found.things, kind));
          return later
            ? list(later)
            : messages.inform('This board does not come apart into objects that can be listed.');
        }),
    );
    runner.jobs.start({ ...job, outlasts: 'nothing' });
  }

  function identify(): void {
    const { selection } = editor;
    const first = selection ? undefined : beginningOf(simulation);
    const [pattern, start] = [editor.selectedPattern(), first && boardToPattern(first.cells, first)];
    const job = workerJob(
      'Identifying',
      (work) => work.identify(pattern, start),
      ({ description, objects, whyNoCensus }) => {
        const run = (): void | Promise<void> => (selection ? list(objects ?? []) : census(objects ?? []));
        if (objects && (objects.length > 1 || objects[0]?.count > 1))
          messages.offer(`${description}.`, { label: 'List its objects', run });
        else messages.inform(whyNoCensus ? `${description}. ${whyNoCensus}.` : `${description}.`);
      },
    );
    runner.jobs.start(job);
  }

  return inGroup('Look', [
    { name: 'identify', label: 'Identify', keys: [], run: identify },
    { name: 'census', label: 'What it made', keys: [], shown: () => ash.hasAsh, run: () => census() },
  ]);
}

/** The box around an object on the board, or around each of its cells if it lies across an edge. */
function boxesOf({ cells }: Thing, { corner, width, height }: Grid): Bounds[] {
  const boxes = cells.map(([x, y]) => ({ x: x - corner.x, y: y - corner.y, width: 1, height: 1 }));
  const [first] = boxes;
  const whole = CellSet.from(boxes.map(({ x, y }) => [x - first.x, y - first.y])).bounds ?? first;
  const isAcross = whole.width > width - 2 || whole.height > height - 2;
  return isAcross ? boxes : [{ ...whole, x: whole.x + first.x, y: whole.y + first.y }];
}
