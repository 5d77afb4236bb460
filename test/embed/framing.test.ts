import { expect, it } from 'vitest';
import { Framing } from '../../src/embed/framing.ts';
import { readTag } from '../../src/embed/read-tag.ts';
import { BoardCamera } from '../../src/view/camera.ts';
import '../../src/index.ts';

/** After 300 generations: the share of the creatures that is in view, and whether the camera has moved. */
function watched(attributes) {
  const { simulation, follow } = readTag({ parameters: new URLSearchParams(attributes), text: '' });
  const camera = new BoardCamera();
  const framing = new Framing(simulation, camera, follow);
  camera.resize(314, 314);
  framing.begin();
  const first = JSON.stringify(camera);
  for (let i = 0; i < 300; i++) {
    simulation.act();
    framing.update();
  }
  const { world, board } = simulation;
  const seen = board.cells.clip(camera.visible(world)).population / world.population;
  return { seen, moved: JSON.stringify(camera) !== first };
}

it.each([
  'pattern=glider',
  'pattern=acorn',
  'pattern=r-pentomino',
  'edges=none&seed=1',
  'pattern=gosper-glider-gun&follow',
])('%s is kept in sight', (attributes) => expect(watched(attributes)).toEqual({ seen: 1, moved: true }));

it.each([
  'pattern=gosper-glider-gun',
  'pattern=pulsar',
  'pattern=glider&follow=0',
  'pattern=glider&size=12&edges=wrap',
])('the view of %s holds still', (attributes) => expect(watched(attributes).moved).toBe(false));
