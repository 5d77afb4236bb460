// Makes a stage, and copies the state between it and a snapshot.
import { addComponent, commitRemovals, hasComponent, removeEntity } from 'bitecs';
import { actorsIn, addActor } from '../../ecs/actors.ts';
import type { Column } from '../../ecs/components.ts';
import { setTree } from '../../ecs/life.ts';
import { resumedGenerator } from '../../ecs/random.ts';
import { nearestCell, rememberPlaces } from '../../ecs/smooth.ts';
import { packColumn, packCells, unpack, type PackedColumn } from '../../ecs/storage/packing.ts';
import { fitTiles } from '../../ecs/systems/fit-tiles.ts';
import { createLifeWorld, type Shape, type World } from '../../ecs/world.ts';
import { LimitError } from '../../life/limits.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { PlayState } from '../plugins/play-state.ts';
import { emptyRegistry, type OpenRegistry } from '../plugins/registry.ts';
import { fillFromJson, resourceAsJson } from '../plugins/resources.ts';
import type { BoardSettings } from './options.ts';
import { mapValues, type ActorState, type Provenance, type Snapshot } from './snapshot.ts';

/** A world, with what the plugins declared for it and the state of play in it. A change of size or grid replaces it whole. */
export interface Stage {
  readonly world: World;
  readonly registry: OpenRegistry;
  readonly can: Capabilities;
  readonly play: PlayState;
}

export function createStage(shape: Shape): Stage {
  const registry = emptyRegistry();
  const world = createLifeWorld(shape);
  return { world, registry, can: capabilitiesOf([], registry, world), play: new PlayState() };
}

/** Whether a world can hold a board: it has that size and grid, and has `State` only if the board's rule needs it. */
export function hasShape(world: World, board: BoardSettings): boolean {
  const suitsRule = world.ownRule !== undefined || world.rule.states > 2 === board.rule.states > 2;
  return (
    suitsRule &&
    world.width === board.width &&
    world.height === board.height &&
    world.grid.suffix === board.grid.suffix
  );
}

export function capture(stage: Stage, provenance: Provenance): Snapshot {
  const { world, registry, play } = stage;
  return {
    width: world.width,
    height: world.height,
    edges: world.edges,
    grid: world.grid,
    rule: world.rule,
    generation: world.generation,
    tick: world.tick,
    speed: play.speed,
    owed: play.owed,
    random: world.generator.getState(),
    cells: packCells(world),
    tree: world.tree,
    columns: mapValues(registry.cellComponents, (column) => packColumn(world, column)),
    actors: registry.actorKinds.size > 0 ? captureActors(stage) : [],
    nextActor: world.nextActor,
    resources: mapValues(registry.resources, resourceAsJson),
    result: play.result,
    ...provenance,
  };
}

function captureActors({ world, registry }: Stage): ActorState[] {
  const { Position } = world.components;
  return actorsIn(world).map((id) => {
    const kinds = new Map<string, Map<string, number>>();
    let [x, y] = [Position.x[id], Position.y[id]];
    for (const [name, { component, fields, places }] of registry.actorKinds) {
      if (!hasComponent(world, id, component)) continue;
      kinds.set(
        name,
        mapValues(fields, (column) => column[id]),
      );
      // A program may have moved it since `Position` last followed.
      if (places) [x, y] = [nearestCell(places.x[id]) | 0, nearestCell(places.y[id]) | 0];
    }
    return { id, x, y, kinds };
  });
}

/** Writes a snapshot into a world of the same shape. */
export function applySnapshot(stage: Stage, snapshot: Snapshot): void {
  const { world, registry, play } = stage;
  if (!world.ownRule) world.rule = snapshot.rule;
  world.generation = snapshot.generation;
  world.generator = resumedGenerator(snapshot.random);
  world.nextActor = snapshot.nextActor;
  world.tick = snapshot.tick;
  play.speed = snapshot.speed;
  play.owed = snapshot.owed;
  play.result = snapshot.result;
  for (const [name, { value, initial }] of registry.resources)
    fillFromJson(value, snapshot.resources.get(name) ?? initial);
  if (registry.actorKinds.size > 0) applyActors(stage, snapshot.actors);

  const columns = new Map<Column, PackedColumn>();
  for (const [name, column] of registry.cellComponents) {
    const packed = snapshot.columns.get(name);
    if (packed) columns.set(column, packed);
  }
  unpack(world, snapshot.cells.below(world.rule.states), columns);
  world.tree = undefined;
  if (snapshot.tree) return setTree(world, snapshot.tree);
  try {
    fitTiles(world);
  } catch (error) {
    // A board at its limit can still be shown and saved. The next generation reports the limit.
    if (!(error instanceof LimitError)) throw error;
  }
}

function applyActors({ world, registry }: Stage, actors: readonly ActorState[]): void {
  for (const id of actorsIn(world)) removeEntity(world, id);
  // So that the queries list the actors in one order, however the world came to this state.
  commitRemovals(world);
  for (const { id, x, y, kinds } of actors) {
    addActor(world, id, [], x, y);
    for (const [name, { component, fields, places }] of registry.actorKinds) {
      const values = kinds.get(name);
      if (!values) continue;
      addComponent(world, id, component);
      for (const [field, column] of fields) column[id] = values.get(field) ?? 0;
      if (!places) continue;
      // `reshape` moves an actor's cell and not its fields, so a smooth actor's exact place follows here.
      places.x[id] += x - nearestCell(places.x[id]);
      places.y[id] += y - nearestCell(places.y[id]);
    }
  }
  rememberPlaces(world);
}
