import { expect, it } from 'vitest';
import { plainShape } from '../../src/engine/state/options.ts';
import { BoardCamera } from '../../src/view/camera.ts';

const SHAPE = plainShape('dead', 40, 30);

function fitted(shape = SHAPE, life = null) {
  const camera = new BoardCamera();
  camera.resize(836, 636);
  camera.fit(shape, life);
  return camera;
}

it('zooms about a point', () => {
  const camera = fitted();
  const before = camera.toBoard({ x: 100, y: 500 });
  camera.zoom(3, { x: 100, y: 500 });
  expect(camera.scale).toBe(60);
  expect([camera.left(before.x), camera.top(before.y)]).toEqual([expect.closeTo(100), expect.closeTo(500)]);
});

it('fits again on a resize, until the player has moved it', () => {
  const camera = fitted();
  camera.resize(436, 636);
  expect(camera.scale).toBe(10);
  camera.pan(5, 0);
  camera.resize(836, 636);
  expect(camera.scale).toBe(10);
});

it('cannot lose a bounded board', () => {
  const camera = fitted();
  camera.pan(1e6, -1e6);
  const { width, height } = camera.visible(SHAPE);
  expect(width * height).toBeGreaterThan(0);
});

it('centers the life of an unbounded board, however far out', () => {
  const camera = fitted(plainShape('none', 40, 30), { x: 1e9, y: -1e9, width: 3, height: 3 });
  expect(camera.cellAt({ x: 418, y: 318 })).toEqual({ x: 1e9 + 1, y: -1e9 + 1 });
});

it('zooms from the scale that a game sets, keeps that zoom through a resize, and stops at the whole board', () => {
  const large = plainShape('dead', 256, 256);
  const camera = fitted(large);
  const across = () => (camera.track({ x: 100, y: 100 }, large, 40), camera.width / camera.scale);
  expect(across()).toBeCloseTo(40);
  camera.zoom(2, { x: 0, y: 0 });
  expect([across(), camera.center]).toEqual([expect.closeTo(20), { x: 100, y: 100 }]);
  camera.resize(390, 664);
  expect(across()).toBeCloseTo(20);
  camera.zoom(0.001);
  expect(across()).toBeCloseTo((256 * 390) / 382);
  camera.fit(large, null);
  expect(across()).toBeCloseTo(40);
});
