// No engine can see a variable in a closure. So this plays a stretch of a game, and then has a twin play it again
// with only a save to go by. The twin comes afterward, or it would find a variable that both share as it should be.
import { seededGenerator } from '../life/numbers/random.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { IllegalMove } from '../interfaces/errors.ts';
import type { Plugin } from '../interfaces/plugin.ts';
import { checkOptions, messageOf, refuse } from '../life/arguments.ts';
import { askForLooks } from './check-looks.ts';
import { randomStep, type Dice, type Input } from './random-input.ts';
import { CAUSES, describeDifference, readingOf, saveForTwin } from './twins.ts';

/** The most steps from one save to the next. */
const LONGEST_STRETCH = 40;

/**
 * Plays a game with random input, and plays each stretch again from a save. Throws an Error that names
 * the step and what differed, or what the game threw. The same `seed` gives the same input.
 */
export function checkGame(plugin: Plugin<unknown>, options: { seed?: number; steps?: number } = {}): void {
  checkOptions('checkGame', options, ['seed', 'steps']);
  const { seed = 1, steps = 500 } = options;
  if (!Number.isSafeInteger(steps) || steps < 1)
    refuse('number of steps', steps, 'a whole number, 1 or more');
  const environment = new Environment({ plugins: [plugin], seed });
  const generator = seededGenerator(~seed);
  const dice: Dice = (count) => Math.floor(((generator.next() >>> 0) / 2 ** 32) * count);

  const game = `The game "${plugin.name}"`;

  /** Gives a step's inputs, and reads what came of them. */
  function play(each: Environment, step: number, inputs: readonly Input[]): object {
    const refusals: string[] = [];
    for (const { name, give } of inputs) {
      try {
        give(each);
      } catch (error) {
        const where = `at step ${step} with seed ${seed}, in ${name}${each === environment ? '' : ' after a load'}`;
        if (error instanceof IllegalMove) refusals.push(error.message);
        else throw new Error(`${game} failed ${where}. ${messageOf(error)}`, { cause: error });
      }
    }
    return { ...readingOf(each), refusal: refusals.join(' ') };
  }

  for (let first = 1; first <= steps;) {
    // The first stretches are short, so that even a brief check has a load in mid-play.
    const last = Math.min(steps, first + dice(Math.min(first, LONGEST_STRETCH)));
    const makeTwin = saveForTwin(environment);
    const stretch = [{ step: first, inputs: [] as Input[], reading: play(environment, first, []) }];
    for (let step = first; step <= last; step++) {
      // The first quarter of the steps try starting over, and the rest go as far into the game as they can.
      const inputs = randomStep(environment, dice, step <= steps / 4);
      // A board may have very many cells, so their looks are asked for once in a stretch.
      const look: Input = { name: 'drawing', give: (each) => askForLooks(simulationOf(each), step === last) };
      stretch.push({ step, inputs, reading: play(environment, step, [...inputs, look]) });
    }
    const twin = makeTwin(dice(2 ** 32));
    for (const { step, inputs, reading } of stretch) {
      const difference = describeDifference(reading, play(twin, step, inputs));
      if (difference === undefined) continue;
      const where = `At step ${step} with seed ${seed}, and with a save from the start of step ${first}`;
      throw new Error(`${game} has another future after a load. ${where}, ${difference}.\n${CAUSES}`);
    }
    first = last + 1;
  }
}
