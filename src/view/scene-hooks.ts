import type Phaser from 'phaser';
import type { Camera } from '../interfaces/looks.ts';
import type { Frame } from './frame.ts';

/** Hands the scene to the plugins' `onScene`, once for each world, and keeps their layer in step with the camera. */
export class SceneHooks {
  readonly #onError: (error: unknown) => void;
  #given: { layer: Phaser.GameObjects.Container; cleanups: (void | (() => void))[] } | undefined;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  give(scene: Phaser.Scene, { simulation, camera }: Frame): void {
    if (this.#given) return;
    const forPlugins: Camera = {
      get cellSize() {
        return camera.cellSize;
      },
      toScene: (x, y) => ({ x: camera.left(x + 0.5), y: camera.top(y + 0.5) }),
      toCells(x, y) {
        const point = camera.toBoard({ x: x / camera.ratio, y: y / camera.ratio });
        return { x: point.x - 0.5, y: point.y - 0.5 };
      },
      centerOn: (x, y) => camera.centerOn({ x: x + 0.5, y: y + 0.5 }),
    };
    const { layer, cleanups } = (this.#given = {
      layer: scene.add.container(),
      cleanups: [] as (void | (() => void))[],
    });
    for (const hook of simulation.registry.sceneHooks) cleanups.push(hook(scene, forPlugins, layer));
  }

  moveLayer({ camera }: Frame): void {
    this.#given?.layer.setPosition(camera.left(0.5), camera.top(0.5)).setScale(camera.cellSize);
  }

  takeBack(): void {
    for (const cleanup of this.#given?.cleanups ?? []) {
      try {
        if (typeof cleanup === 'function') cleanup();
      } catch (error) {
        this.#onError(error);
      }
    }
    this.#given?.layer.destroy();
    this.#given = undefined;
  }
}
