// A game's twin is a fresh environment that has loaded its save. Given the same input, the two must never differ.
import { firstDifference } from '../data/difference.ts';
import { plainCopy } from '../data/image.ts';
import { asGame } from '../ecs/game-code.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { obstacleTo } from '../engine/input/moves.ts';
import { writeSave } from '../engine/saves/write.ts';
import { mapValues } from '../engine/state/snapshot.ts';
import { describeValue } from '../life/arguments.ts';
import { CellSet } from '../life/cells/cell-set.ts';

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
  const { world, resources, registry } = simulation;
  // Writing a large board as RLE would take most of a check's time, so cells are compared as they are held.
  const { cells, columns, ...snapshot } = simulation.snapshot();
  const save = writeSave(simulation, { ...snapshot, cells: new CellSet(), columns: new Map(), start: null });
  // Marks are left out. A constant that a game puts in two places is one object when played on, and two after a load.
  const { actors, ...rest } = JSON.parse(save).board;
  for (const part of ['marks', 'resources', 'components', 'cells']) delete rest[part];
  // With the game's `Math`, words that are picked by chance are the same for both.
  return asGame(world, () => ({
    resources: plainCopy(resources.capture()),
    actors: Object.fromEntries(actors.map((actor: { id: number }) => [actor.id, actor])),
    components: Object.fromEntries(
      mapValues(columns, (column) => ({ ...column, cells: textOf(column.cells) })),
    ),
    cells: textOf(cells as CellSet),
    ...rest,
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
