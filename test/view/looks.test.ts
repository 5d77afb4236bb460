import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { cellsInOrder, countNeighbors, Environment } from '../../src/index.ts';
import { CREATURES } from '../../src/view/sprites/art.ts';
import { creatureLook, shownFate } from '../../src/view/sprites/looks.ts';
import { anyBoard, check } from '../support/arbitraries.ts';
import { actTimes, cellsOf } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

it('the happy faces and the eggs are exactly the next generation, under any rule', () => {
  check(
    fc.property(anyBoard, fc.nat(2), (options, age) => {
      const environment = actTimes(new Environment(options), age);
      environment.setCell(0, 0, true);
      const { world } = environment;
      const { Position, Occupied } = world.components;
      countNeighbors(world);
      const promised = cellsInOrder(world)
        .filter((cell) =>
          Occupied[cell]
            ? creatureLook(simulationOf(environment), cell).sprite === CREATURES.content
            : shownFate(simulationOf(environment), cell) === 'birth',
        )
        .map((cell) => [Position.x[cell], Position.y[cell]]);
      expect(promised).toEqual(cellsOf(actTimes(environment, 1)));
    }),
    60,
  );
});

it('no fate is shown when a plugin has systems', () => {
  const environment = new Environment({ density: 1, plugins: [herd] });
  expect(shownFate(simulationOf(environment), cellsInOrder(environment.world)[0])).toBeUndefined();
});
