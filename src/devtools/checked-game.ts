// The `game` that `setup` is given in development. It refuses two mistakes that a production build passes over.
import { simulationOf } from '../engine/environment.ts';
import { createGame } from '../engine/plugins/game.ts';
import { guard, type Guards } from '../engine/plugins/guard.ts';
import type { Owner, Setup } from '../engine/plugins/setup.ts';
import { sameState, type Snapshot } from '../engine/state/snapshot.ts';
import { capture } from '../engine/state/stage.ts';
import type { Game } from '../interfaces/plugin.ts';
import { checkOptions, isObject } from '../life/arguments.ts';

const CONTROL = 'name label keys pad seat icon group';
const KNOWN_KEYS = {
  addCommand: `${CONTROL} run when choice aside repeats once shown enabled pressed badge ask`,
  addHeldKey: CONTROL,
  addBot: 'isTurn think delay',
  setLink: 'write open',
  setRule: 'states next',
};

/** For each simulation, what to call if it builds a new world while one of its systems or moves is running. */
const onNewWorld = new WeakMap<Owner, (() => void) | undefined>();

export function createCheckedGame(setup: Setup): Game {
  onNewWorld.get(setup.simulation)?.();
  const { guards } = setup;
  const [system, move] = [guards.system, guards.move].map((inner) => refusingLostChanges(setup, inner));
  const game = createGame({ ...setup, guards: { ...guards, system, move } });
  for (const [call, known] of Object.entries(KNOWN_KEYS)) {
    const declare: (given: unknown) => unknown = Reflect.get(game, call);
    Reflect.set(game, call, (given: unknown) => {
      // An instance of a class, such as a bot, may have fields of its own.
      if (isObject(given) && given.constructor === Object) checkOptions(call, given, known.split(' '));
      return declare(given);
    });
  }
  return game;
}

/** Code that deals a board of another size still holds the old world, so what it changes after that is lost. */
function refusingLostChanges({ simulation, stage, plugin }: Setup, inner: Guards['move']): Guards['move'] {
  const oldState = (): Snapshot => ({
    ...capture(stage, stage.resources.capture(), simulation.provenance),
    random: [],
  });
  return (where, action) => {
    const run = inner(where, action);
    const check = guard(plugin, where, (atDeal: Snapshot) => {
      if (simulationOf(simulation.environment).world === stage.world || sameState(atDeal, oldState())) return;
      throw new Error(
        'It changed the old board after dealing one of another size, and that change would be lost. Return after the deal, and set the new board up in a "reset" system.',
      );
    });
    return (...args) => {
      const enclosing = onNewWorld.get(simulation);
      let atDeal: Snapshot | undefined;
      onNewWorld.set(simulation, () => (atDeal = oldState()));
      try {
        const result = run(...args);
        if (atDeal) check(atDeal);
        return result;
      } finally {
        onNewWorld.set(simulation, enclosing);
      }
    };
  };
}
