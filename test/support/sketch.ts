import { advance, createBoard } from '../../examples/1-sketch/sketch.ts';

/** The sketch, with the cells that an environment has now. It is the textbook version that the engine is measured by. */
export function sketchOf(environment) {
  const world = createBoard(environment.width, environment.height);
  const { grid, Position, Occupied } = world;
  for (const cell of grid)
    Occupied[cell] = Number(environment.cellAt(Position.x[cell], Position.y[cell]).occupied);
  const living = () => Array.from(grid).filter((cell) => Occupied[cell]);
  return {
    act: () => advance(world),
    cells: () => living().map((cell) => [Position.x[cell], Position.y[cell]]),
  };
}
