// The functions of `Math` whose last bits differ between JavaScript engines, from one implementation in JavaScript.
import acos from '@stdlib/math-base-special-acos';
import acosh from '@stdlib/math-base-special-acosh';
import asin from '@stdlib/math-base-special-asin';
import asinh from '@stdlib/math-base-special-asinh';
import atan from '@stdlib/math-base-special-atan';
import atan2 from '@stdlib/math-base-special-atan2';
import atanh from '@stdlib/math-base-special-atanh';
import cbrt from '@stdlib/math-base-special-cbrt';
import cos from '@stdlib/math-base-special-cos';
import cosh from '@stdlib/math-base-special-cosh';
import exp from '@stdlib/math-base-special-exp';
import expm1 from '@stdlib/math-base-special-expm1';
import hypot from '@stdlib/math-base-special-hypot';
import log from '@stdlib/math-base-special-ln';
import log10 from '@stdlib/math-base-special-log10';
import log1p from '@stdlib/math-base-special-log1p';
import log2 from '@stdlib/math-base-special-log2';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';
import sinh from '@stdlib/math-base-special-sinh';
import tan from '@stdlib/math-base-special-tan';
import tanh from '@stdlib/math-base-special-tanh';

const circular = { sin, cos, tan, asin, acos, atan };
const hyperbolic = { sinh, cosh, tanh, asinh, acosh, atanh };
const ofOneNumber = { ...circular, ...hyperbolic, exp, expm1, log, log1p, log2, log10, cbrt };

/** Like `Math`'s own, each takes anything that converts to a number, such as `true`. */
export const EXACT_MATH = {
  ...Object.fromEntries(Object.entries(ofOneNumber).map(([name, f]) => [name, (x: number) => f(Number(x))])),
  atan2: (y: number, x: number) => atan2(Number(y), Number(x)),
  // JavaScript fixes the answers for zeros and for what is not finite, and stdlib follows C in some of those.
  pow: (x: number, y: number) => (isOrdinary(x) && isOrdinary(y) ? pow(Number(x), Number(y)) : x ** y),
  hypot: (...sides: number[]) => sides.reduce((length, side) => hypot(length, Number(side)), 0),
};

function isOrdinary(x: number): boolean {
  return Number.isFinite(Number(x)) && Number(x) !== 0;
}
