import { inGroup, type Command, type Row } from '../../session/commands.ts';
import type { Page } from '../page.ts';
import { isPausedGame } from '../pausing.ts';
import { endCommands } from './game.ts';

type Needs = Pick<Page, 'runner' | 'camera' | 'cursor' | 'commands' | 'messages'>;

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
const PAN_PIXELS = 60;

/** The commands with which the keyboard stands in for a pointer. */
export function keyboardCommands(needs: Needs): Command[] {
  const { runner, camera, commands } = needs;
  const { simulation } = runner;
  const { can } = simulation;
  const arrowsTaken = commands.game.some(({ keys }) => keys.some((key) => key in ARROWS));
  const hasCursor = (can.click || can.paint) && !arrowsTaken;
  const goOn: Row = {
    name: 'go-on',
    label: 'Start, go on or play again',
    keys: ['Enter'],
    applies: () =>
      runner.waiting ||
      simulation.play.result !== null ||
      (commands.named('cursor').length === 0 && isPausedGame(runner)),
    run: () => (simulation.play.result === null ? runner.resume() : endCommands(runner, commands)[0].run()),
  };
  const { use, move, cancel } = cursorRows(needs);
  return inGroup('Keyboard', [
    ...(simulation.isGame ? [goOn] : []),
    ...(hasCursor ? [use] : []),
    ...(hasCursor || !camera.locked ? [move] : []),
    cancel,
  ]);
}

/** Tells a screen reader how to begin, by those keys that this page has. */
export function nameBoard({ surface, commands }: Pick<Page, 'surface' | 'commands'>): void {
  const hints = commands
    .named('cursor', 'help')
    .flatMap(({ name, keys: [key] }) =>
      key ? `${key} for ${name === 'help' ? name : 'the cell cursor'}` : [],
    );
  surface.board.setAttribute('aria-label', hints.length ? `Board. Press ${hints.join(', or ')}.` : 'Board');
}

/** What Enter, the arrows and Escape do. The drawing tools build on these. */
export function cursorRows({
  runner,
  camera,
  cursor,
  messages,
}: Omit<Needs, 'commands'>): Record<'use' | 'move' | 'cancel', Row> {
  function use(): string {
    const { can } = runner.simulation;
    const [shown, cell] = [cursor.cell, cursor.show()];
    const stroke = can.paint ? {} : undefined;
    if (shown && stroke) runner.paint(cell.x, cell.y, stroke);
    if (shown && can.click) runner.click(cell.x, cell.y, stroke);
    return cursor.describe(cell);
  }
  function move(key = ''): string | void {
    const [dx, dy] = ARROWS[key];
    if (!cursor.cell && !camera.locked) return camera.pan(-dx * PAN_PIXELS, -dy * PAN_PIXELS);
    return cursor.describe(cursor.move(dx, dy));
  }
  /** Puts away the most recent thing first. */
  function cancel(): string {
    if (runner.jobs.progress) runner.jobs.cancel();
    else if (cursor.cell) cursor.cell = undefined;
    else messages.dismiss();
    return 'Canceled.';
  }
  return {
    use: { name: 'cursor', label: 'Show the cell cursor, then use it', keys: ['Enter'], run: use },
    move: {
      name: 'arrows',
      label: 'Pan, or move the cell cursor',
      keys: Object.keys(ARROWS),
      repeats: true,
      run: move,
    },
    cancel: { name: 'cancel', label: 'Cancel', keys: ['Escape'], run: cancel },
  };
}
