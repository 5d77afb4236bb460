import { formatCount, LimitError, MAX_COORDINATE } from '../limits.ts';
import { RuleProblem } from './bad-rule.ts';
import { Grid, type Join, type Surface } from './grid.ts';

const GRID = /^([PTKCS])(\d*)(\*?)([+-]\d+)?(?:,(\d*)(\*?)([+-]\d+)?)?$/;

/** The grid that follows a rule's colon, in upper case. It is null for the unbounded plane. */
export function readGrid(text: string): Grid | null {
  if (text === '') return null;
  const match = GRID.exec(text);
  if (!match)
    throw new RuleProblem('has a grid that cannot be read. Write one such as :P30,20, :T30,20 or :K30*,20');
  const [, letter, across, starX, movedX = 0, down, starY, movedY = 0] = match;
  const surface = letter as Surface;
  const [width, height] = [across, down || across].map((length) => Number(length) || Infinity);
  const [shiftX, shiftY] = [Number(movedX), Number(movedY)];
  const refuseIf = (wrong: unknown, problem: string): void => {
    if (wrong) throw new RuleProblem(`has a grid that cannot be: ${problem}`);
  };

  const endless = width === Infinity || height === Infinity;
  refuseIf(
    endless && (!'PT'.includes(surface) || shiftX || shiftY),
    'only a plane or a torus with no shift can have a side of 0',
  );
  refuseIf(
    surface === 'K' ? starX && starY : starX || starY,
    'a * marks the one twisted side of a Klein bottle',
  );
  refuseIf(surface === 'S' && width !== height, 'a sphere is as high as it is wide');
  // By now only a Klein bottle can have a star.
  refuseIf(
    (shiftX && shiftY) || (surface !== 'T' && ((shiftX && !starX) || (shiftY && !starY))),
    'a shift goes on one side of a torus, or on the twisted side of a Klein bottle',
  );
  if (width === Infinity && height === Infinity) return null;
  if ([across, down].some((length) => Number(length) > 2 * MAX_COORDINATE))
    throw new LimitError(
      `The grid :${text} is too large: the limit is ${formatCount(2 * MAX_COORDINATE)} cells a side.`,
    );

  // On a twisted side, any shift comes to the same as 1, or as none if the side is odd.
  const join = (length: number, shift: number, twisted: boolean): Join => ({
    twisted,
    shift: twisted ? Number(shift % length !== 0 && length % 2 === 0) : shift % length || 0,
  });
  return new Grid(
    surface,
    width,
    height,
    join(width, shiftX, surface === 'C' || Boolean(starX)),
    join(height, shiftY, surface === 'C' || (surface === 'K' && !starX)),
  );
}
