import Phaser from 'phaser';
import { countNeighbors } from '../ecs/systems/count-neighbors.ts';
import type { Shape } from '../ecs/world.ts';
import { simulationOf, type Environment } from '../engine/environment.ts';
import { checkOptions, refuse } from '../life/arguments.ts';
import type { Bounds } from '../life/cells/cell-set.ts';
import { BoardCamera } from './camera.ts';
import { SpriteLayers } from './layers/sprite-layers.ts';
import { SpritePool } from './sprites/sprite-pool.ts';
import { Textures } from './sprites/textures.ts';

/** Where a board goes in a scene. Each option may be left out. */
export interface BoardPlace {
  /** The left edge of the cell (0, 0). 0 by default. */
  x?: number;
  /** Its top edge. 0 by default. */
  y?: number;
  /** The side of a cell. 25 by default. */
  cellSize?: number;
}

/** Sees the whole board, with the corner of the cell (0, 0) at its origin. The scene's own camera does the rest. */
class WholeBoard extends BoardCamera {
  override left(x: number): number {
    return x * this.scale;
  }

  override top(y: number): number {
    return y * this.scale;
  }

  override visible({ grid }: Shape): Bounds {
    return grid.area;
  }
}

/**
 * Adds a container that shows an environment's creatures, layers and actors as they are in each frame.
 * Your own code advances the environment. Destroying the container releases everything.
 */
export function addBoard(
  scene: Phaser.Scene,
  environment: Environment,
  place: BoardPlace = {},
): Phaser.GameObjects.Container {
  const simulation = simulationOf(environment);
  checkOptions('addBoard', place, ['x', 'y', 'cellSize']);
  const { x = 0, y = 0, cellSize = 25 } = place;
  if (!scene?.add)
    refuse('scene', scene, 'a Phaser scene that has started, such as "this" in create()', TypeError);
  if (!(cellSize > 0 && cellSize < Infinity)) refuse('cellSize', cellSize, 'a number above 0');

  simulation.expose();
  const container = scene.add.container(x, y);
  const textures = new Textures<Phaser.Textures.Texture>(
    scene.textures,
    (error) => error && reportError(error),
  );
  const pool = new SpritePool(scene, textures);
  const layers = new SpriteLayers();
  const camera = Object.assign(new WholeBoard(), { scale: cellSize });
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  /** Pops and fades are timed by how often generations have been coming. */
  let last = { generation: environment.generation, time: performance.now(), period: 200 };

  function draw(): void {
    const now = performance.now();
    const { generation } = environment;
    if (generation !== last.generation) last = { generation, time: now, period: now - last.time };
    const frame = {
      simulation,
      camera,
      marks: {},
      motion: stillness.matches ? undefined : { now, period: last.period },
    };
    camera.resize(environment.width * cellSize, environment.height * cellSize, true);
    countNeighbors(simulation.world);
    layers.actors.update(frame);
    pool.fill(frame, () => layers.draw(frame, pool));
  }

  void textures.preload(simulation.registry);
  scene.events.on(Phaser.Scenes.Events.POST_UPDATE, draw);
  container.once(Phaser.GameObjects.Events.DESTROY, () => {
    scene.events.off(Phaser.Scenes.Events.POST_UPDATE, draw);
    pool.clear();
  });
  return container.add(pool.batch);
}
