// What a player might do next, chosen by chance from all the controls that a game declares.
import { simulationOf, type Environment } from '../engine/environment.ts';
import { obstacleTo } from '../engine/input/moves.ts';
import type { Question } from '../interfaces/controls.ts';

/** Something that can be done to a game and to its twin alike. */
export interface Input {
  readonly name: string;
  readonly give: (environment: Environment) => unknown;
}

/** A whole number from 0 up to `count`. */
export type Dice = (count: number) => number;

const MOST_TICKS = 12;

/** One step of play: a few inputs, and then some time. Unless it `mayQuit`, a game starts over only once it has ended. */
export function randomStep(environment: Environment, dice: Dice, mayQuit: boolean): Input[] {
  const { registry, can, speed } = simulationOf(environment);
  const { width, height, result } = environment;
  const pick = <Item>(items: readonly Item[]): Item => items[dice(items.length)];
  const [x, y] = [dice(width), dice(height)];
  const inputs: Input[] = [];
  const sometimes = (oneIn: number, name: string, give: Input['give']): void => {
    if (dice(oneIn) === 0) inputs.push({ name, give });
  };

  const [across, down, buttons] = [x + dice(8) / 8 - 0.5, y + dice(8) / 8 - 0.5, dice(8)];
  sometimes(2, 'moving the pointer', (each) => each.point(across, down, buttons < 4, buttons % 4 === 3));
  for (const { name } of registry.sticks) {
    const [dx, dy] = [dice(5) / 2 - 1, dice(5) / 2 - 1];
    sometimes(3, `the stick "${name}"`, (each) => each.steer(name, dx, dy));
  }
  for (const { name } of registry.heldKeys) {
    const held = dice(2) === 0;
    sometimes(4, `the key "${name}"`, (each) => each.hold(name, held));
  }
  if (can.click) sometimes(2, `a click on (${x}, ${y})`, (each) => each.click(x, y));
  if (can.paint) {
    const stroke = Array.from({ length: Math.min(1 + dice(5), width - x) }, (_, i) => [x + i, y] as const);
    sometimes(3, `a stroke from (${x}, ${y})`, (each) => each.paint(stroke));
  }
  if (can.edit && !can.click && !can.paint) {
    const state = dice(simulationOf(environment).world.rule.states);
    sometimes(8, `drawing on (${x}, ${y})`, (each) => each.setCell(x, y, state));
  }
  // The commands and the ways of starting over come last, since they may deal a board of another size.
  // Those that are no move, such as choosing a level, are used seldom, so that a game gets under way.
  const aside = dice(16) === 0;
  const usable = registry.commands.filter(
    (command) => (aside || !command.aside) && obstacleTo(simulationOf(environment), command) === undefined,
  );
  if (usable.length > 0) {
    const { name, ask } = pick(usable);
    const answers = Object.fromEntries(
      (ask?.() ?? []).map((question) => [question.name, answerTo(question, dice)]),
    );
    sometimes(2, `the command "${name}"`, (each) => each.perform(name, answers));
  }
  if (registry.link) sometimes(40, 'opening its own link', openOwnLink);
  if (mayQuit || result !== null) {
    const oneIn = result === null ? 30 : 4;
    sometimes(oneIn, 'Restart', (each) => each.reset());
    sometimes(oneIn, 'a new deal', (each) => each.deal());
  }

  if (registry.bots.length > 0) inputs.push({ name: "the bot's move", give: (each) => each.playBot() });
  if (can.tick)
    inputs.push(...Array<Input>(1 + dice(MOST_TICKS)).fill({ name: 'a tick', give: (each) => each.tick() }));
  else if (can.runClock && speed > 0) inputs.push({ name: 'a generation', give: (each) => each.act() });
  return inputs;
}

function answerTo({ value = '', choices }: Question, dice: Dice): string | number {
  const answers = choices ? Object.keys(choices) : [value, typeof value === 'number' ? dice(10) : 'Ada'];
  return answers[dice(answers.length)];
}

function openOwnLink(environment: Environment): void {
  const data = simulationOf(environment).registry.link?.write();
  if (data !== undefined) environment.openLink(JSON.parse(JSON.stringify(data)));
}
