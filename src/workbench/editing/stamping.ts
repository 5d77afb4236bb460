// Takes a pattern from the library or the clipboard to the board.
import type { World } from '../../ecs/world.ts';
import { entitiesFor, withinReach } from '../../engine/state/placement.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import { alternates } from '../../life/rules/step.ts';
import type { Offer } from '../../page/messages.ts';
import { LARGE_BOARD } from '../../page/boards.ts';
import { byTouch } from '../../page/surface.ts';
import { openPattern } from '../files/patterns.ts';
import type { Parts } from '../parts.ts';

export type StampNeeds = Pick<Parts, 'runner' | 'surface' | 'boards' | 'messages' | 'editor' | 'follower'>;

/** Hands the player a pattern to stamp, or says why it cannot go on this board. Either way it is offered as a new one. */
export function offerStamp(needs: StampNeeds, pattern: Pattern): void {
  const { runner, surface, editor, follower, messages } = needs;
  const { simulation } = runner;
  const { grid } = simulation.world;
  const name = pattern.name ?? 'The pattern';
  const size = `${pattern.bounds?.width} × ${pattern.bounds?.height}`;
  const [rule] = pattern.rule.split(':');
  const ownRule = formatRule(simulation.world.rule);
  const near = withinReach(pattern);
  const open = {
    label: 'Open as a new board',
    run: async () => {
      editor.stamp = undefined;
      if (await openPattern(needs, pattern)) follower.startIfShip();
    },
  };
  const anyway = { label: 'Stamp anyway', run: () => pickUp(needs, near, open) };

  surface.focusBoard();
  editor.stamp = undefined;
  messages.attempt(() => {
    if (!editor.fits(pattern))
      messages.warn(`${name} is ${size}, and does not fit on this board of ${grid.size}.`, open);
    else if (grid.endless && entitiesFor(near, LARGE_BOARD) > LARGE_BOARD)
      messages.warn(`${name} is ${size}, which is too large for a stamp.`, open);
    else if (rule !== ownRule)
      messages.warn(`${name} has the rule ${rule}, and this board has ${ownRule}.`, open, anyway);
    else pickUp(needs, near, open);
  });
}

function pickUp({ runner, editor, messages }: StampNeeds, pattern: Pattern, open: Offer): void {
  const { cellSet, name, warnings } = pattern;
  editor.pickUp(cellSet);
  const hint = `${byTouch() ? 'Tap' : 'Click, tap or press Enter'} to stamp ${name ?? 'it'}.`;
  const text = [hint, ...lostInStamping(pattern, runner.simulation.world), ...warnings].join(' ');
  messages.offer(text, open, () => editor.stamp !== undefined);
}

/** A stamp is only cells. These sentences say what else a pattern depends on that the board does not share. */
function lostInStamping(pattern: Pattern, { rule, grid, generation }: World): string[] {
  const [, ownGrid] = pattern.rule.split(':');
  const lost = [];
  if (ownGrid && `:${ownGrid}` !== grid.suffix) lost.push(`A stamp leaves out its grid, ${ownGrid}.`);
  if (alternates(rule) && pattern.generation % 2 !== generation % 2)
    lost.push('This rule treats odd and even generations differently, so step once to keep its phase.');
  return lost;
}
