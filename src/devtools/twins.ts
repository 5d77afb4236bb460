// A game's twin is a fresh environment that has loaded its save. Given the same input, the two must never differ.
import { firstDifference } from '../data/difference.ts';
import { plainCopy } from '../data/image.ts';
import { asGame } from '../ecs/game-code.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { obstacleTo } from '../engine/input/moves.ts';
import { writeSave } from '../engine/saves/write.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import { mapValues, type Snapshot } from '../engine/state/snapshot.ts';
import { describeValue } from '../life/arguments.ts';
import { CellSet } from '../life/cells/cell-set.ts';

export const CAUSES = `Something that decides play is not in a save. The likely causes are:
- a variable or an array of your own that changes during play. Keep it in game.addResource or game.addComponent.
- an object that you still use after it has left its resource.
- a value that was worked out once and kept, such as a path. Use game.derive, with a key that covers all that it reads.
- the clock, or a function of Math that was taken out of it, as in "const { random } = Math", before the game ran.
- an object of the state that is compared with one of your constants by ===, or a constant that play changes.
- the id of a cell on an unbounded board. Keep its coordinates.`;

/**
 * Saves a game, and returns a function that makes its twin as of now. The twin is first dealt from `seed`, so that
 * whatever its code keeps of that deal is wrong for this one.
 */
export function saveForTwin(environment: Environment): (seed: number) => Environment {
  const { plugins, records, play } = simulationOf(environment);
  // Records and held keys are no part of a save.
  const [save, recorded, held] = [environment.save(), records.capture(), play.controls.all];
  return (seed) => {
    const twin = new Environment({ plugins, seed });
    twin.load(save);
    simulationOf(twin).records.restore(recorded);
    simulationOf(twin).play.controls.all = held;
    return twin;
  };
}

/** A copy of a game's state, and of what it offers and says. The parts come in the order in which they tell most of a cause. */
export function readingOf(environment: Environment): object {
  const simulation = simulationOf(environment);
  return { ...readState(simulation, simulation.snapshot()), ...readWords(simulation) };
}

export function readState(simulation: Simulation, { cells, columns, ...snapshot }: Snapshot): object {
  // Writing a large board as RLE would take most of a check's time, so cells are compared as they are held.
  const save = writeSave(simulation, { ...snapshot, cells: new CellSet(), columns: new Map(), start: null });
  // Marks are left out. A constant that a game puts in two places is one object when played on, and two after a load.
  const { actors, ...rest } = JSON.parse(save).board;
  for (const part of ['marks', 'resources', 'components', 'cells']) delete rest[part];
  return {
    resources: plainCopy(snapshot.resources),
    actors: Object.fromEntries(actors.map((actor: { id: number }) => [actor.id, actor])),
    components: Object.fromEntries(
      mapValues(columns, (column) => ({ ...column, cells: textOf(column.cells) })),
    ),
    cells: textOf(cells as CellSet),
    ...rest,
  };
}

export function readWords(simulation: Simulation): object {
  const { world, registry } = simulation;
  // With the game's `Math`, words that are picked by chance are the same for both.
  return asGame(world, () => ({
    enabled: Object.fromEntries(registry.commands.map((each) => [each.name, !obstacleTo(simulation, each)])),
    status: Object.fromEntries(registry.statusLines.map(({ label, value }) => [label, value()])),
    notes: registry.notes.map((note) => note()?.text),
  }));
}

function textOf({ words, states }: CellSet): string {
  return `${words.join()};${states?.join()}`;
}

/** The first thing that differs between what was read of a game and of its twin, in words that begin with its path. */
export function describeDifference(played: object, loaded: object): string | undefined {
  const difference = firstDifference(played, loaded);
  if (!difference) return undefined;
  const [path, [own, others]] = [difference.path.join('.'), difference.values.map(describeValue)];
  return path.endsWith('cells')
    ? `${path} is not the same`
    : `${path} is ${own} when played on, and ${others} after a load`;
}
