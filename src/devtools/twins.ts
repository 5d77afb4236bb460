// A game's twin is a fresh environment that has loaded its save. Given the same input, the two must never differ.
import { firstDifference } from '../engine/data/difference.ts';
import { Environment, simulationOf } from '../engine/environment.ts';
import { describeValue } from '../life/arguments.ts';

/** The twin is first dealt from another seed, so that whatever its code kept of that deal is wrong for this one. */
export function twinOf(environment: Environment, seed: number): Environment {
  const own = simulationOf(environment);
  const twin = new Environment({ plugins: own.plugins, seed });
  twin.load(environment.save());
  // Records and held keys are no part of a save.
  const { records, play } = simulationOf(twin);
  records.restore(own.records.capture());
  own.play.forgetTaps();
  play.takeInput(own.play);
  return twin;
}

/** The first thing that differs between a game and its twin, in words that begin with its path. */
export function differenceBetween(environment: Environment, twin: Environment): string | undefined {
  const [own, others] = [environment, twin].map(stateOf);
  const difference = firstDifference(own, others);
  return difference && describeDifference(difference.path.join('.'), ...difference.values);
}

export function describeDifference(path: string, played: unknown, loaded: unknown): string {
  const values = `is ${describeValue(played)} when played on, and ${describeValue(loaded)} after a load`;
  return `${path} ${path.endsWith('cells') ? 'is not the same' : values}`;
}

/** The parts come in the order in which they say most about a cause. */
function stateOf(environment: Environment): object {
  const { resources, records, registry } = simulationOf(environment);
  // Marks are left out. A constant that a game puts in two places is one object when played on, and two after a load.
  const { marks: _, actors, components, cells, ...rest } = JSON.parse(environment.save()).board;
  return {
    resources: resources.values,
    actors: Object.fromEntries(actors.map((actor: { id: number }) => [actor.id, actor])),
    components,
    cells,
    ...Object.fromEntries(Object.entries(rest).filter(([name]) => name !== 'resources')),
    records: records.values,
    status: Object.fromEntries(registry.statusLines.map(({ label, value }) => [label, value()])),
  };
}
