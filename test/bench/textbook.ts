import { addComponent, addEntity, createWorld, query } from 'bitecs';

/** Life as a bitecs tutorial would write it: one query over all cells, eight lookups each, then a pass for the rule. */
export function textbookLife(environment) {
  const { width, height } = environment;
  const size = width * height + 1;
  const world = createWorld();
  const Position = { x: new Int32Array(size), y: new Int32Array(size) };
  const Occupied = new Uint8Array(size);
  const Neighbors = new Uint8Array(size);
  const grid = new Int32Array(size);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = addEntity(world);
      for (const component of [Position, Occupied, Neighbors]) addComponent(world, cell, component);
      Position.x[cell] = x;
      Position.y[cell] = y;
      Occupied[cell] = environment.cellAt(x, y).occupied ? 1 : 0;
      grid[y * width + x] = cell;
    }
  }

  function act() {
    const cells = query(world, [Position, Occupied, Neighbors]);
    for (const cell of cells) {
      let count = 0;
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const x = Position.x[cell] + dx;
          const y = Position.y[cell] + dy;
          if ((dx || dy) && x >= 0 && y >= 0 && x < width && y < height)
            count += Occupied[grid[y * width + x]];
        }
      }
      Neighbors[cell] = count;
    }
    for (const cell of cells) {
      Occupied[cell] = Neighbors[cell] === 3 || (Neighbors[cell] === 2 && Occupied[cell]) ? 1 : 0;
    }
  }

  return { act, population: () => Occupied.reduce((sum, value) => sum + value, 0) };
}
