import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment, parsePattern } from '../../src/index.ts';
import { holds } from '../../src/view/boxes.ts';
import { BoardCamera } from '../../src/view/camera.ts';
import { Follower } from '../../src/workbench/follower.ts';

/** Follows an area of a pattern, and gives a function that runs it with a few frames to a generation. */
function following(rle, area?) {
  const environment = Environment.fromPattern(parsePattern(rle));
  const { world } = environment;
  const camera = new BoardCamera();
  camera.resize(800, 600);
  camera.fit(world, environment.toPattern().bounds);
  const follower = new Follower(simulationOf(environment), camera);
  const isShip = follower.start(area);
  let now = 0;
  const run = (generations) =>
    Array.from({ length: generations * 4 }, (_, frame) => {
      if (frame % 4 === 0) environment.act();
      follower.update((now += 16));
      const seen = holds(camera.visible(world), environment.toPattern().bounds);
      return { ...camera.center, scale: camera.scale, seen };
    });
  return { camera, follower, isShip, run };
}

const stepsOf = (frames, name) => frames.slice(1).map((frame, i) => frame[name] - frames[i][name]);

it('glides with a spaceship, whose box wobbles, and never moves sideways or back', () => {
  const { isShip, run } = following('bo2bo$o$o3bo$4o!');
  const frames = run(200);
  expect([isShip, frames.every(({ seen }) => seen)]).toEqual([true, true]);
  expect(stepsOf(frames, 'x').filter((step) => step >= 0 || step < -0.5)).toEqual([]);
  expect(new Set([...stepsOf(frames, 'y'), ...stepsOf(frames, 'scale')].map(Math.abs))).toEqual(new Set([0]));
});

it('follows a selected spaceship away from the rest', () => {
  const { camera, run } = following('2o5bo$2o6bo$6b3o!', { x: 5, y: 0, width: 5, height: 4 });
  run(400);
  expect(camera.center).toEqual({ x: expect.closeTo(107, -0.5), y: expect.closeTo(101, -0.5) });
});

it('keeps a growing pattern in view, and only ever zooms out for it', () => {
  const { isShip, run } = following('b2o$2o$bo!');
  const frames = run(600);
  expect([isShip, frames.every(({ seen }) => seen)]).toEqual([false, true]);
  expect(Math.max(...stepsOf(frames, 'scale'))).toBeLessThan(1e-9);
});

it('gives the camera back on a pan, but lets a spaceship be zoomed', () => {
  const { camera, follower, run } = following('bo$2bo$3o!');
  for (const [move, stays] of [
    [() => camera.zoom(2, { x: 0, y: 0 }), true],
    [() => camera.pan(30, 0), false],
  ]) {
    run(1);
    move();
    run(1);
    expect(follower.isOn).toBe(stays);
  }
});
