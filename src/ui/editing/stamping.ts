import type { Pattern } from '../../life/cells/pattern.ts';
import { boardFor, buildsLarge, openPattern } from '../files/boards.ts';
import type { Playfield } from '../playfield.ts';

/** Hands the player a pattern to stamp, or says why it cannot go on this board and offers it as a new one. */
export function offerStamp(playfield: Playfield, pattern: Pattern): void {
  const { editor, messages, environment } = playfield;
  const name = pattern.name ?? 'The pattern';
  const size = `${pattern.bounds?.width} × ${pattern.bounds?.height}`;
  const [rule] = pattern.rule.split(':');
  const open = {
    label: 'Open as a new board',
    run: () => playfield.attempt(() => openPattern(playfield, pattern)),
  };
  const pickUp = (): void => {
    editor.pickUp(pattern.cellSet);
    messages.inform(
      [`Click, tap or press Enter to stamp ${pattern.name ?? 'it'}.`, ...pattern.warnings].join(' '),
    );
  };

  playfield.focusBoard();
  playfield.attempt(() => {
    if (!editor.fits(pattern.cellSet)) {
      messages.warn(
        `${name} is ${size}, and does not fit on this board of ${environment.width} × ${environment.height}.`,
        open,
      );
    } else if (
      environment.edges === 'none' &&
      buildsLarge(environment, boardFor(environment, pattern, { edges: 'none' }))
    ) {
      messages.warn(`${name} is ${size}, which is too large for a stamp.`, open);
    } else if (rule !== environment.rule) {
      messages.warn(`${name} has the rule ${rule}, and this board has ${environment.rule}.`, open, {
        label: 'Stamp anyway',
        run: pickUp,
      });
    } else {
      pickUp();
    }
  });
}
