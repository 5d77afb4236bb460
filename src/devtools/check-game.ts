// No engine can see a variable in a closure. So this plays a game beside a twin that has only its save to go by.
import { seededGenerator } from '../ecs/random.ts';
import { Environment } from '../engine/environment.ts';
import { IllegalMove, messageOf } from '../engine/errors.ts';
import type { Plugin } from '../engine/plugins/plugin.ts';
import { checkOptions, refuse } from '../life/arguments.ts';
import { randomStep, type Dice, type Input } from './random-input.ts';
import { describeDifference, differenceBetween, twinOf } from './twins.ts';

/** A twin plays for up to this many steps, and then another is loaded. */
const LONGEST_TWIN = 40;

const CAUSES = `Something that decides play is not in a save. The likely causes are:
- a variable or an array of your own that changes during play. Keep it in game.addResource or game.addComponent.
- a value that was worked out once and kept, such as a path. Use game.derive, with a key that covers all that it reads.
- the clock, or a function of Math that was taken out of it, as in "const { random } = Math", before the game ran.
- an object of the state that is compared with one of your constants by ===, or a constant that play changes.
- the id of a cell on an unbounded board. Keep its coordinates.`;

/**
 * Plays a game with random input, beside a twin that is loaded from its save now and then. Throws an Error that names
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

  let twin = environment;
  for (let step = 1, loadedAt = 0, nextLoad = 1; step <= steps; step++) {
    let doing = 'the load';
    let difference: string | undefined;
    try {
      if (step === nextLoad) {
        // The first twins are short-lived, so that even a brief check has a load in mid-play.
        [loadedAt, nextLoad] = [step, step + 1 + dice(Math.min(step, LONGEST_TWIN))];
        twin = twinOf(environment, dice(2 ** 32));
        difference = differenceBetween(environment, twin);
      }
      // The first quarter of the steps try starting over, and the rest go as far into the game as they can.
      for (const input of difference ? [] : randomStep(environment, dice, step <= steps / 4)) {
        doing = input.name;
        const [own, others] = [environment, twin].map((each) => refusalOf(input, each));
        if (own !== others)
          difference = differenceBetween(environment, twin) ?? describeDifference('the refusal', own, others);
        if (difference) break;
      }
      difference ??= differenceBetween(environment, twin);
    } catch (error) {
      const where = `The game "${plugin.name}" failed at step ${step} with seed ${seed}, in ${doing}`;
      throw new Error(`${where}. ${messageOf(error)}`, { cause: error });
    }
    if (difference) {
      const where = `At step ${step} with seed ${seed}, and with a save from the start of step ${loadedAt}`;
      throw new Error(
        `The game "${plugin.name}" has another future after a load. ${where}, ${difference}.\n${CAUSES}`,
      );
    }
  }
}

/** Gives an input, and returns why it was refused if it was. */
function refusalOf({ give }: Input, environment: Environment): string | undefined {
  try {
    give(environment);
    return undefined;
  } catch (error) {
    if (error instanceof IllegalMove) return error.message;
    throw error;
  }
}
