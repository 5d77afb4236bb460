// Random rules of every family and grids of every kind, each with its meaning spelled out for the reference.
import fc from 'fast-check';

/** Golly's pictures of Hensel's letters: the neighbors that each has, clockwise from north as 0. */
const SHAPES = {
  1: { c: '7', e: '0' },
  2: { a: '70', c: '71', e: '06', i: '26', k: '16', n: '15' },
  3: { a: '706', c: '715', e: '026', i: '701', j: '016', k: '025', n: '716', q: '015', r: '726', y: '725' },
  4: {
    a: '7016',
    c: '1357',
    e: '0246',
    i: '7126',
    j: '0256',
    k: '7025',
    n: '7015',
    q: '0125',
    r: '7026',
    t: '7256',
    w: '0156',
    y: '7125',
    z: '1256',
  },
};
/** Where north, northeast and so on are among the nine cells in reading order. */
const CLOCKWISE = [1, 2, 5, 8, 7, 6, 3, 0];
const PLACES = { '': [0, 1, 2, 3, 5, 6, 7, 8], H: [0, 1, 3, 5, 7, 8], V: [1, 3, 5, 7] };

function hasShape(nine, count, letter) {
  const ring = CLOCKWISE.map((place) => (count > 4 ? 1 - nine[place] : nine[place]));
  const shape = Array.from(SHAPES[Math.min(count, 8 - count)][letter], Number);
  return [0, 2, 4, 6].some((turn) =>
    [1, -1].some((way) => shape.every((at) => ring[(8 + turn + way * at) % 8])),
  );
}

/** One side of a rule: its spelling, and whether it holds for some nine cells. */
function anySide(suffix, lowest, withLetters) {
  const counts = Array.from({ length: PLACES[suffix].length + 1 - lowest }, (_, i) => i + lowest);
  const lettersOf = (count) => Object.keys((withLetters && SHAPES[Math.min(count, 8 - count)]) || {});
  return fc
    .subarray(counts)
    .chain((chosen) =>
      fc.tuple(...chosen.map((count) => fc.tuple(fc.constant(count), fc.subarray(lettersOf(count))))),
    )
    .map((parts) => ({
      text: parts.map(([count, letters]) => count + letters.join('')).join(''),
      holds: (nine) =>
        parts.some(
          ([count, letters]) =>
            count === PLACES[suffix].reduce((sum, place) => sum + nine[place], 0) &&
            (letters.length === 0 || letters.some((letter) => hasShape(nine, count, letter))),
        ),
    }));
}

function counted({ suffix = '', letters = false, b0 = false, states = fc.constant(2) }) {
  return fc
    .tuple(anySide(suffix, 1, letters), anySide(suffix, 0, letters), states)
    .map(([birth, survival, count]) => ({
      text:
        (count > 2
          ? `${survival.text}/${birth.text}/${count}`
          : `B${b0 ? 0 : ''}${birth.text}/S${survival.text}`) + suffix,
      states: count,
      lives: (nine) =>
        nine[4]
          ? survival.holds(nine)
          : birth.holds(nine) || (b0 && PLACES[suffix].every((place) => !nine[place])),
    }));
}

function mapped(states) {
  return fc
    .tuple(fc.constantFrom('', 'H', 'V'), fc.uint8Array({ minLength: 64, maxLength: 64 }), states)
    .map(([suffix, random, count]) => {
      const places = [...PLACES[suffix], 4].sort((a, b) => a - b);
      const bytes = Buffer.from(random.slice(0, 2 ** places.length / 8));
      if (count > 2) bytes[0] &= 127;
      return {
        text: `MAP${bytes.toString('base64').replaceAll('=', '')}${count > 2 ? `/${String(count)}` : ''}`,
        states: count,
        lives(nine) {
          const place = parseInt(places.map((each) => nine[each]).join(''), 2);
          return Boolean((bytes[place >> 3] << (place % 8)) & 128);
        },
      };
    });
}

const manyStates = fc.constantFrom(3, 4, 5, 6, 25, 256);
const anyNeighborhood = (options) =>
  fc.oneof(
    ...[{}, { letters: true }, { suffix: 'H' }, { suffix: 'V' }].map((each) =>
      counted({ ...each, ...options }),
    ),
  );

export const FAMILIES = {
  'Life-like': counted({}),
  isotropic: counted({ letters: true }),
  hexagonal: counted({ suffix: 'H' }),
  'von Neumann': counted({ suffix: 'V' }),
  MAP: mapped(fc.constant(2)),
  B0: anyNeighborhood({ b0: true }),
  Generations: fc.oneof(
    { weight: 4, arbitrary: anyNeighborhood({ states: manyStates }) },
    { weight: 1, arbitrary: mapped(manyStates) },
  ),
};

const wrap = (at, length) => ((at % length) + length) % length;
const isPast = (at, length) => at < 0 || at >= length;

/** Each kind of grid, as Golly runs it: its spelling, and the cell that a place just past an edge stands for. */
export const GRIDS = {
  'the plane': () => ({ text: '', width: 0, height: 0, past: () => undefined }),
  'dead edges': (w, h) => ({ text: `:P${w},${h}`, past: () => undefined }),
  'a torus': (w, h) => ({ text: `:T${w},${h}`, past: (x, y) => [wrap(x, w), wrap(y, h)] }),
  'a strip': (w, h, n) => ({
    ...(n % 2 ? { text: `:P${w},0`, height: 0 } : { text: `:P0,${h}`, width: 0 }),
    past: () => undefined,
  }),
  'a tube': (w, h, n) =>
    n % 2
      ? { text: `:T${w},0`, height: 0, past: (x, y) => [wrap(x, w), y] }
      : { text: `:T0,${h}`, width: 0, past: (x, y) => [x, wrap(y, h)] },
  'a shifted torus': (w, h, n) =>
    n % 2
      ? { text: `:T${w}+${n},${h}`, past: (x, y) => [wrap(x + n * Math.floor(y / h), w), wrap(y, h)] }
      : { text: `:T${w},${h}-${n}`, past: (x, y) => [wrap(x, w), wrap(y - n * Math.floor(x / w), h)] },
  'a Klein bottle'(w, h, n) {
    const shift = (length) => Number(n % 4 > 1 && length % 2 === 0);
    const twist = (at, length, twisted) => wrap(twisted ? length - 1 - at - shift(length) : at, length);
    return n % 2
      ? { text: `:K${w}*+${shift(w)},${h}`, past: (x, y) => [twist(x, w, isPast(y, h)), wrap(y, h)] }
      : { text: `:K${w},${h}*+${shift(h)}`, past: (x, y) => [wrap(x, w), twist(y, h, isPast(x, w))] };
  },
  'a cross-surface': (w, h) => ({
    text: `:C${w},${h}`,
    past: (x, y) => [wrap(isPast(y, h) ? -1 - x : x, w), wrap(isPast(x, w) ? -1 - y : y, h)],
  }),
  'a sphere'(w) {
    const nearest = (at) => Math.max(0, Math.min(w - 1, at));
    return {
      text: `:S${w}`,
      height: w,
      past: (x, y) => (isPast(x, w) && isPast(y, w) ? [x, y] : [y, x]).map(nearest),
    };
  },
};

/** The sizes around those of the ECS's tiles and the kernel's matter most. */
const anySideLength = fc.oneof(
  fc.integer({ min: 1, max: 12 }),
  fc.constantFrom(15, 16, 17, 27, 28, 29, 30, 33),
);

export const anyGridOf = (kind) =>
  fc
    .tuple(anySideLength, anySideLength, fc.integer({ min: 1, max: 20 }))
    .map(([width, height, n]) => ({ width, height, ...GRIDS[kind](width, height, n) }));

/** Cells as [x, y, state], from the grid's top-left. Half of them are near an edge, and some at negative places if there is none. */
export function anyCellsOn({ width, height }, states) {
  const along = (length) =>
    length === 0
      ? fc.integer({ min: -7, max: 7 })
      : fc.oneof(
          fc.nat(length - 1),
          fc.integer({ min: -2, max: 1 }).map((at) => wrap(at, length)),
        );
  const state = fc.oneof(
    { weight: 3, arbitrary: fc.constant(1) },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: states - 1 }) },
  );
  return fc.uniqueArray(fc.tuple(along(width), along(height), state), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
    selector: ([x, y]) => `${x},${y}`,
  });
}

/** A rule's answer for each of the 512 blocks, whose nine cells are bits in reading order. It is asked only once. */
const answers = new WeakMap();
function answersOf(lives) {
  const nineOf = (block) => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => (block >> i) & 1);
  if (!answers.has(lives))
    answers.set(
      lives,
      Array.from({ length: 512 }, (_, block) => Number(lives(nineOf(block)))),
    );
  return answers.get(lives);
}

/** One generation of any of the above, in its plainest form. It shares no code with the product. */
export function referenceStepAny(cells, generation, { lives, states }, { width, height, past }) {
  const isOff = (x, y) => (width > 0 && isPast(x, width)) || (height > 0 && isPast(y, height));
  const board = new Map(cells.map(([x, y, state]) => [x * 1e6 + y, state]));
  const stateAt = (x, y) => {
    const place = isOff(x, y) ? past(x, y) : [x, y];
    return (place && board.get(place[0] * 1e6 + place[1])) ?? 0;
  };
  const answer = answersOf(lives);
  // Under B0 the board holds what differs from the background, which is alive for good or at every odd generation.
  const background = (at) => Number(answer[0] === 1 && (answer[511] === 1 || at % 2 === 1));
  const [now, then] = [background(generation), background(generation + 1)];
  const range = (length, axis) => {
    const places = cells.map((cell) => cell[axis]);
    return length > 0 ? [0, length - 1] : [Math.min(0, ...places) - 1, Math.max(0, ...places) + 1];
  };
  const [[left, right], [top, bottom]] = [range(width, 0), range(height, 1)];
  const result = [];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      let block = 0;
      for (let i = 0; i < 9; i++)
        block |= (Number(stateAt(x + (i % 3) - 1, y + Math.floor(i / 3) - 1) === 1) ^ now) << i;
      const state = stateAt(x, y);
      const next = state <= 1 && answer[block] ^ then ? 1 : state && (state + 1) % states;
      if (next) result.push([x, y, next]);
    }
  }
  return result;
}
