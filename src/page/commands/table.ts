import type { Command } from '../../session/commands.ts';
import { DOUBLE_PRESS_MS } from '../input/second-press.ts';
import type { Messages } from '../messages.ts';
import type { Surface } from '../surface.ts';

/** The order of the headings. */
const GROUPS = ['Time', 'Board', 'Edit', 'Look', 'Keep', 'Tools', 'Stamp', 'Keyboard', 'More'];

interface Needs {
  readonly surface: Surface;
  readonly messages: Messages;
  /** The names of commands that this page does without. */
  readonly leftOut: readonly string[];
}

/** Every command of a page. This one table drives the keys, the buttons and the help. */
export class CommandTable {
  /** The plugins' commands. Each new world declares them afresh. */
  game: readonly Command[];
  /** Those that are not the plugins'. */
  own: readonly Command[] = [];
  /** While there are these, they alone have keys. */
  instead: readonly Command[] | undefined;
  readonly #needs: Needs;
  #lastPress = { name: '', time: -Infinity };

  constructor(needs: Needs, game: readonly Command[]) {
    this.#needs = needs;
    this.game = game;
  }

  get all(): readonly Command[] {
    return this.instead ?? [...this.game, ...this.own];
  }

  /** Adds commands, less those that are left out and the keys that the plugins have taken. Each replaces any of its name. */
  add(...commands: Command[]): void {
    const taken = this.game
      .flatMap(({ keys, held }) => (held ? keys.flatMap((key) => [key, `Shift+${key}`]) : keys))
      .filter((key) => key !== 'Escape');
    const byName = new Map(this.own.map((command) => [command.name, command]));
    for (const command of commands.filter(({ name }) => !this.#needs.leftOut.includes(name)))
      byName.set(
        command.name,
        Object.assign(command, { keys: command.keys.filter((key) => !taken.includes(key)) }),
      );
    this.own = [...byName.values()].sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
  }

  /** Those of the named commands that this page offers. */
  named(...names: string[]): Command[] {
    return names.flatMap((name) => this.own.filter((command) => command.name === name));
  }

  run(command: Command, key?: string): void {
    const { messages } = this.#needs;
    messages.attempt(() => {
      const said = command.run(key);
      if (typeof said !== 'string') return said;
      if (said) messages.announce(said);
    });
  }

  /** Runs a button's command. After a click the focus goes back to the board, so that Space does not press the button again. */
  press(command: Command, byPointer: boolean): void {
    const [last, time] = [this.#lastPress, performance.now()];
    if (byPointer) this.#needs.surface.focusBoard();
    if (byPointer && command.once && last.name === command.name && time - last.time < DOUBLE_PRESS_MS) return;
    this.#lastPress = { name: command.name, time };
    this.run(command);
  }
}
