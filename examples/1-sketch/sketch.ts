// Conway's Game of Life as an entity component system, in one file. docs/ecs.md explains the terms.
import { addComponent, addEntity, createWorld, query } from 'bitecs';
import type Phaser from 'phaser';
import creature from '../../assets/creature.svg?no-inline'; // Phaser's loader needs a file, not inlined data.

// THE WORLD. An entity is only a number. A component is an array that holds one value for each entity.

export interface World {
  readonly width: number;
  readonly height: number;
  /** Which entity is where, row by row. */
  readonly grid: Int32Array;
  readonly Position: { readonly x: Int32Array; readonly y: Int32Array };
  /** 1 where a creature lives, otherwise 0. Every cell has this component, even an empty one. */
  readonly Occupied: Uint8Array;
  /** How many of the eight cells around are occupied. */
  readonly Neighbors: Uint8Array;
}

/** Makes an empty board, with an entity for each cell. */
export function createBoard(width: number, height: number): World {
  const size = width * height + 1; // Entities are numbered from 1.
  const grid = new Int32Array(width * height);
  const Position = { x: new Int32Array(size), y: new Int32Array(size) };
  const Occupied = new Uint8Array(size);
  const Neighbors = new Uint8Array(size);
  const world = createWorld<World>({ width, height, grid, Position, Occupied, Neighbors });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = addEntity(world);
      for (const component of [Position, Occupied, Neighbors]) addComponent(world, cell, component);
      Position.x[cell] = x;
      Position.y[cell] = y;
      grid[y * width + x] = cell;
    }
  }
  return world;
}

// THE SYSTEMS. A system is a function. It asks for the entities that have some components, and works on each.

/** Puts a creature on about four cells in ten. */
export function scatter(world: World): void {
  const { Occupied } = world;
  for (const cell of query(world, [Occupied])) Occupied[cell] = Math.random() < 0.4 ? 1 : 0;
}

/** Counts the creatures in the eight cells around each cell. Nothing lives past the edge. */
export function countNeighbors(world: World): void {
  const { width, height, grid, Position, Occupied, Neighbors } = world;
  for (const cell of query(world, [Position, Neighbors])) {
    let count = 0;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (dx === 0 && dy === 0) continue;
        const x = Position.x[cell] + dx;
        const y = Position.y[cell] + dy;
        if (x >= 0 && y >= 0 && x < width && y < height) count += Occupied[grid[y * width + x]];
      }
    }
    Neighbors[cell] = count;
  }
}

/** A creature lives on with two or three neighbors, and one is born wherever there are three. */
export function applyRule(world: World): void {
  const { Occupied, Neighbors } = world;
  for (const cell of query(world, [Occupied, Neighbors])) {
    const lives = Neighbors[cell] === 3 || (Neighbors[cell] === 2 && Occupied[cell] === 1);
    Occupied[cell] = lives ? 1 : 0;
  }
}

/** One generation. Every cell is counted before any is changed, so they all change at once. */
export function advance(world: World): void {
  countNeighbors(world);
  applyRule(world);
}

// THE SCENE. It has a sprite for each cell, and shows those whose cell is occupied.

const CELL = 25; // The side of a cell, in pixels.

export async function show(parent: HTMLElement): Promise<Phaser.Game> {
  // Phaser needs a page. It loads only here, so that tests can run the systems without one.
  const { Game, Scale } = (await import('phaser')).default;
  const world = createBoard(20, 20);
  const [width, height] = [world.width * CELL, world.height * CELL];
  const sprites = new Map<number, Phaser.GameObjects.Image>();
  let period = 200; // Milliseconds from one generation to the next.
  let lastGeneration = 0;

  function preload(this: Phaser.Scene): void {
    // Twice the size, so that it is still smooth once it is scaled.
    this.load.svg('creature', creature, { width: 2 * CELL, height: 2 * CELL });
  }

  function create(this: Phaser.Scene): void {
    for (const cell of query(world, [world.Position])) {
      const [x, y] = [(world.Position.x[cell] + 0.5) * CELL, (world.Position.y[cell] + 0.5) * CELL];
      this.add.rectangle(x, y, CELL - 1, CELL - 1, 0xf1f7fd);
      sprites.set(cell, this.add.image(x, y, 'creature').setDisplaySize(CELL - 2, CELL - 2));
    }
    scatter(world);
    this.input.keyboard?.on('keydown', ({ key }: KeyboardEvent) => {
      if (key === 'r' || key === 'R') scatter(world);
      if (key === '+' || key === '=') period = Math.max(period / 2, 25);
      if (key === '-') period = Math.min(period * 2, 3200);
    });
  }

  function update(now: number): void {
    if (now - lastGeneration >= period) {
      lastGeneration = now;
      advance(world);
    }
    for (const [cell, sprite] of sprites) sprite.setVisible(world.Occupied[cell] === 1);
  }

  const scale = { parent, width, height, mode: Scale.FIT };
  return new Game({ scale, backgroundColor: 0xe0323c, scene: { preload, create, update } });
}
