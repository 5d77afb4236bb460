// While a game's code runs, chance comes from its world, and `Math` gives the same answers in every JavaScript engine.
import type { Generator } from '../life/numbers/random.ts';

/** The part of a world that this needs. */
export interface Dice {
  generator: Generator;
  readonly random: () => number;
}

type Functions = Record<string, unknown>;

const math = Math as unknown as Functions;
let exact: Functions = {};
let running: Dice | undefined;

/** Takes the functions of `exact-math.ts`, which a page with no game never loads. */
export function supplyMath(functions: Functions): void {
  exact = functions;
}

export function isGameRunning(): boolean {
  return running !== undefined;
}

/** Runs some of a game's code. Afterward, `Math` is as it was. */
export function asGame<Result>(world: Dice, code: () => Result): Result {
  if (running === world) return code();
  const outer = running;
  const names = outer ? ['random'] : ['random', ...Object.keys(exact)];
  const usual = names.map((name) => math[name]);
  for (const name of names) math[name] = exact[name] ?? world.random;
  running = world;
  try {
    return code();
  } finally {
    running = outer;
    names.forEach((name, i) => (math[name] = usual[i]));
  }
}

/** Runs code that may be called any number of times, such as a look. It draws on a copy of the world's generator. */
export function aside<Result>(world: Dice, code: () => Result, copy = world.generator.clone()): Result {
  const { generator } = world;
  world.generator = copy;
  try {
    return code();
  } finally {
    world.generator = generator;
  }
}

/** Runs code that changes nothing but can decide what happens. It has the game's `Math`, and uses up none of its chance. */
export function asGameAside<Result>(world: Dice, code: () => Result, copy?: Generator): Result {
  return asGame(world, () => aside(world, code, copy));
}
