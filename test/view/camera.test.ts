import { expect, it } from 'vitest';
import { Viewport } from '../../src/view/camera.ts';

const SHAPE = { width: 40, height: 30, edges: 'dead' };

function fitted(shape = SHAPE, life = null) {
  const viewport = new Viewport();
  viewport.resize(836, 636);
  viewport.fit(shape, life);
  return viewport;
}

it('zooms about a point', () => {
  const viewport = fitted();
  const before = viewport.toBoard({ x: 100, y: 500 });
  viewport.zoom(3, { x: 100, y: 500 });
  expect(viewport.scale).toBe(60);
  expect(viewport.toPixels(before)).toEqual({ x: expect.closeTo(100), y: expect.closeTo(500) });
});

it('fits again on a resize, until the player has moved it', () => {
  const viewport = fitted();
  viewport.resize(436, 636);
  expect(viewport.scale).toBe(10);
  viewport.pan(5, 0);
  viewport.resize(836, 636);
  expect(viewport.scale).toBe(10);
});

it('cannot lose a bounded board', () => {
  const viewport = fitted();
  viewport.pan(1e6, -1e6);
  const { width, height } = viewport.visible(SHAPE);
  expect(width * height).toBeGreaterThan(0);
});

it('centers the life of an unbounded board, however far out', () => {
  const viewport = fitted({ ...SHAPE, edges: 'none' }, { x: 1e9, y: -1e9, width: 3, height: 3 });
  expect(viewport.cellAt({ x: 418, y: 318 })).toEqual({ x: 1e9 + 1, y: -1e9 + 1 });
});
