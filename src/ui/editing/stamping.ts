import { entitiesFor } from '../../engine/state/placement.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Pattern } from '../../life/cells/pattern.ts';
import { formatRule } from '../../life/rules/rule.ts';
import { LARGE_BOARD, type Boards } from '../files/boards.ts';
import type { Follower } from '../follower.ts';
import type { Messages } from '../messages.ts';
import { byTouch, type Surface } from '../surface.ts';
import type { Editor } from './editor.ts';

interface Needs {
  readonly simulation: Simulation;
  readonly surface: Surface;
  readonly editor: Editor;
  readonly follower: Follower;
  readonly boards: Boards;
  readonly messages: Messages;
}

/** Takes a pattern from the library or the clipboard to the board. */
export class Stamping {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Hands the player a pattern to stamp, or says why it cannot go on this board and offers it as a new one. */
  offer(pattern: Pattern): void {
    const { simulation, surface, editor, follower, boards, messages } = this.#needs;
    const { grid } = simulation.world;
    const name = pattern.name ?? 'The pattern';
    const size = `${pattern.bounds?.width} × ${pattern.bounds?.height}`;
    const [rule] = pattern.rule.split(':');
    const ownRule = formatRule(simulation.world.rule);
    const open = {
      label: 'Open as a new board',
      async run() {
        if (await boards.openPattern(pattern)) follower.startIfShip();
      },
    };
    const anyway = { label: 'Stamp anyway', run: () => this.#pickUp(pattern) };

    surface.focusBoard();
    editor.stamp = undefined;
    messages.attempt(() => {
      if (!editor.fits(pattern))
        messages.warn(`${name} is ${size}, and does not fit on this board of ${grid.size}.`, open);
      else if (grid.endless && entitiesFor(pattern, LARGE_BOARD) > LARGE_BOARD)
        messages.warn(`${name} is ${size}, which is too large for a stamp.`, open);
      else if (rule !== ownRule)
        messages.warn(`${name} has the rule ${rule}, and this board has ${ownRule}.`, open, anyway);
      else this.#pickUp(pattern);
    });
  }

  #pickUp({ cellSet, name, warnings }: Pattern): void {
    const { editor, messages } = this.#needs;
    editor.pickUp(cellSet);
    const hint = `${byTouch() ? 'Tap' : 'Click, tap or press Enter'} to stamp ${name ?? 'it'}.`;
    messages.inform([hint, ...warnings].join(' '), () => editor.stamp !== undefined);
  }
}
