import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { Environment } from '../../src/index.ts';
import { Cursor } from '../../src/page/cursor.ts';
import { BoardCamera } from '../../src/view/camera.ts';

/** A cell cursor in a view of 20 by 10 cells, around (50, 50). */
function cursorOf(setup) {
  const environment = new Environment({ width: 100, height: 100, plugins: [{ name: 'mine', setup }] });
  const camera = new BoardCamera();
  camera.resize(800, 400);
  const lookAt = (x, y) => camera.track({ x, y }, environment.world, 20);
  lookAt(50, 50);
  return { cursor: new Cursor(simulationOf(environment), camera), lookAt };
}
const following = (game) => game.follow(() => ({ x: 50, y: 50 }), { cellsAcross: 20 });

it('the cell cursor stops at the edge of a view that the game holds', () => {
  const { cursor, lookAt } = cursorOf(following);
  expect(cursor.move(30, -30)).toEqual({ x: 59, y: 45 });
  lookAt(0, 100);
  expect(cursor.move(-99, 99)).toEqual({ x: 0, y: 99 });
});

it('the cell cursor is taken along by a view that the game moves, and is not shown by it', () => {
  const { cursor, lookAt } = cursorOf(following);
  cursor.keepInView();
  expect(cursor.cell).toBeUndefined();
  cursor.show();
  lookAt(80, 52);
  cursor.keepInView();
  expect(cursor.cell).toEqual({ x: 70, y: 50 });
});

it('the cell cursor stays on its cell when the player pans away', () => {
  const { cursor, lookAt } = cursorOf(() => {});
  cursor.show();
  lookAt(80, 52);
  cursor.keepInView();
  expect(cursor.cell).toEqual({ x: 50, y: 50 });
});
