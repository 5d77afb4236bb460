import type { Image } from '../../data/image.ts';
import { Store } from '../../data/store.ts';
import { createLifeWorld } from '../../ecs/create-world.ts';
import { discardWrites } from '../../ecs/direct-writes.ts';
import { cleanWorld } from '../../ecs/settle.ts';
import { packActors, unpackActors } from '../../ecs/storage/actor-table.ts';
import { packColumn } from '../../ecs/storage/packing.ts';
import { wake } from '../../ecs/storage/sleep.ts';
import { tileRows } from '../../ecs/storage/tiles.ts';
import type { Shape, World } from '../../ecs/world.ts';
import type { Board } from '../../life/cells/board.ts';
import { resumedGenerator } from '../../life/numbers/random.ts';
import { alternates } from '../../life/rules/step.ts';
import { capabilitiesOf, type Capabilities } from '../plugins/capabilities.ts';
import { PlayState } from '../plugins/play-state.ts';
import { OpenRegistry } from '../plugins/registry.ts';
import { EntityBoard, fillBoard } from './entity-board.ts';
import type { BoardSettings } from './options.ts';
import { mapValues, type Provenance, type Snapshot } from './snapshot.ts';

/** A world, with what the plugins declared for it and the state of play in it. A change of size or grid replaces it whole. */
export class Stage {
  readonly world: World;
  readonly registry = new OpenRegistry();
  readonly resources = new Store();
  readonly play = new PlayState();
  /** What each `derive` with a key has worked out since the latest restore. */
  readonly derived = new Map<object, { readonly key: unknown; readonly value: unknown }>();
  can: Capabilities;
  board: Board;

  constructor(shape: Shape) {
    this.world = createLifeWorld(shape);
    this.can = capabilitiesOf([], this.registry, this.world);
    this.board = new EntityBoard(this.world);
  }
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
  const { width, height, edges, grid, rule, generation, tick, nextActor } = world;
  const settings = { width, height, edges, grid, rule };
  const progress = { generation, tick, nextActor, speed: play.speed, owed: play.owed, result: play.result };
  return {
    ...settings,
    ...progress,
    random: world.generator.getState(),
    cells: board.cells,
    columns: mapValues(world.cellColumns, (column) => packColumn(world, column)),
    actors: packActors(world),
    resources,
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
  const { generation, tick, nextActor, speed, owed, result } = snapshot;
  Object.assign(world, { rule, generation, tick, nextActor, generator: resumedGenerator(snapshot.random) });
  Object.assign(play, { speed, owed, result });
  derived.clear();
  resources.restore(snapshot.resources);
  world.observers.quietly(() => {
    discardWrites(world);
    unpackActors(world, snapshot.actors);
    stage.board = fillBoard(world, { ...snapshot, rule });
    cleanWorld(world);
  });
}
