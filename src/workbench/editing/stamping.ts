// Takes a pattern from the library or the clipboard to the board.
import { entitiesFor } from '../../engine/state/placement.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import { LARGE_BOARD } from '../../page/boards.ts';
import { byTouch } from '../../page/surface.ts';
import { openPattern } from '../files/patterns.ts';
import type { Parts } from '../parts.ts';

export type StampNeeds = Pick<Parts, 'runner' | 'surface' | 'boards' | 'messages' | 'editor' | 'follower'>;

/** Hands the player a pattern to stamp, or says why it cannot go on this board and offers it as a new one. */
export function offerStamp(needs: StampNeeds, pattern: Pattern): void {
  const { runner, surface, editor, follower, messages } = needs;
  const { simulation } = runner;
  const { grid } = simulation.world;
  const name = pattern.name ?? 'The pattern';
  const size = `${pattern.bounds?.width} × ${pattern.bounds?.height}`;
  const [rule] = pattern.rule.split(':');
  const ownRule = formatRule(simulation.world.rule);
  const open = {
    label: 'Open as a new board',
    run: async () => {
      if (await openPattern(needs, pattern)) follower.startIfShip();
    },
  };
  const anyway = { label: 'Stamp anyway', run: () => pickUp(needs, pattern) };

  surface.focusBoard();
  editor.stamp = undefined;
  messages.attempt(() => {
    if (!editor.fits(pattern))
      messages.warn(`${name} is ${size}, and does not fit on this board of ${grid.size}.`, open);
    else if (grid.endless && entitiesFor(pattern, LARGE_BOARD) > LARGE_BOARD)
      messages.warn(`${name} is ${size}, which is too large for a stamp.`, open);
    else if (rule !== ownRule)
      messages.warn(`${name} has the rule ${rule}, and this board has ${ownRule}.`, open, anyway);
    else pickUp(needs, pattern);
  });
}

function pickUp({ editor, messages }: StampNeeds, { cellSet, name, warnings }: Pattern): void {
  editor.pickUp(cellSet);
  const hint = `${byTouch() ? 'Tap' : 'Click, tap or press Enter'} to stamp ${name ?? 'it'}.`;
  messages.inform([hint, ...warnings].join(' '), () => editor.stamp !== undefined);
}
