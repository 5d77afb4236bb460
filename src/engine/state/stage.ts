// Makes a stage, and copies the state between it and a snapshot.
import { createLifeWorld } from '../../ecs/create-world.ts';
import { discardWrites } from '../../ecs/direct-writes.ts';
import { resumedGenerator } from '../../ecs/random.ts';
import { cleanWorld } from '../../ecs/settle.ts';
import { packActors, unpackActors } from '../../ecs/storage/actor-table.ts';
import { packColumn } from '../../ecs/storage/packing.ts';
import { wake } from '../../ecs/storage/sleep.ts';
import { tileRows } from '../../ecs/storage/tiles.ts';
import type { Shape, World } from '../../ecs/world.ts';
import { alternates } from '../../life/rules/step.ts';
import type { Image } from '../data/image.ts';
import { Store } from '../data/store.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { PlayState } from '../plugins/play-state.ts';
import { emptyRegistry, type OpenRegistry } from '../plugins/registry.ts';
import { EntityBoard, fillBoard, type Board } from './board.ts';
import type { BoardSettings } from './options.ts';
import { mapValues, type Provenance, type Snapshot } from './snapshot.ts';

/** A world, with what the plugins declared for it and the state of play in it. A change of size or grid replaces it whole. */
export interface Stage {
  readonly world: World;
  readonly registry: OpenRegistry;
  readonly resources: Store;
  /** What each `derive` with a key has worked out since the latest restore. */
  readonly derived: Map<object, { readonly key: unknown; readonly value: unknown }>;
  readonly play: PlayState;
  can: Capabilities;
  board: Board;
}

export function createStage(shape: Shape): Stage {
  const registry = emptyRegistry();
  const world = createLifeWorld(shape);
  const can = capabilitiesOf([], registry, world);
  const board = new EntityBoard(world);
  return { world, registry, resources: new Store(), derived: new Map(), play: new PlayState(), can, board };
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

export function capture({ world, play, board }: Stage, resources: Image, provenance: Provenance): Snapshot {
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
    cells: board.cells,
    columns: mapValues(world.cellColumns, (column) => packColumn(world, column)),
    actors: packActors(world),
    nextActor: world.nextActor,
    resources,
    result: play.result,
    ...provenance,
  };
}

/** Writes a snapshot into a world of the same shape. It changes only what differs, and no observer of the game's hears. */
export function applySnapshot(stage: Stage, snapshot: Snapshot): void {
  const { world, resources, derived, play } = stage;
  const rule = world.ownRule ? world.rule : snapshot.rule;
  // A tile that is at rest under one rule may not be under another.
  if (rule.spelling !== world.rule.spelling || alternates(rule))
    for (const tile of tileRows(world).flat()) wake(world, tile);
  world.rule = rule;
  world.generation = snapshot.generation;
  world.generator = resumedGenerator(snapshot.random);
  world.nextActor = snapshot.nextActor;
  world.tick = snapshot.tick;
  play.speed = snapshot.speed;
  play.owed = snapshot.owed;
  play.result = snapshot.result;
  derived.clear();
  resources.restore(snapshot.resources);
  world.observers.quietly(() => {
    discardWrites(world);
    unpackActors(world, snapshot.actors);
    stage.board = fillBoard(world, { ...snapshot, rule });
    cleanWorld(world);
  });
}
