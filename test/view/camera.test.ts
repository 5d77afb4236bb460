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
