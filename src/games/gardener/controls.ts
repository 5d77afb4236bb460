// The keys, buttons and clicks that take a turn.
import type { Game } from 'lifefield';
import { EXIT, type Direction, type Garden } from './rules.ts';

const WAYS = [
  { way: 'up', arrow: 'ArrowUp', letter: 'W', dx: 0, dy: -1 },
  { way: 'left', arrow: 'ArrowLeft', letter: 'A', dx: -1, dy: 0 },
  { way: 'down', arrow: 'ArrowDown', letter: 'S', dx: 0, dy: 1 },
  { way: 'right', arrow: 'ArrowRight', letter: 'D', dx: 1, dy: 0 },
];

export function addControls(game: Game, garden: Garden): void {
  const { world } = game;
  const { x, y } = world.components.Position;

  for (const { way, arrow, ...direction } of WAYS) {
    game.addCommand({
      name: `walk-${way}`,
      label: `Walk ${way}`,
      keys: [arrow],
      group: 'Walk',
      repeats: true,
      run: () => garden.walk(direction),
    });
  }
  game.addCommand({
    name: 'wait',
    label: 'Wait',
    keys: ['Space'],
    group: 'Walk',
    repeats: true,
    run: () => garden.wait(),
  });

  for (const { way, arrow, letter, ...direction } of WAYS) {
    game.addCommand({
      name: `tend-${way}`,
      label: `Plant or pull ${way}`,
      keys: [`Shift+${arrow}`, letter],
      group: 'Plant or pull',
      run: () => garden.tend(direction),
    });
  }

  game.onClick((cell) => {
    const dx = x[cell] - x[garden.state.avatar];
    const dy = y[cell] - y[garden.state.avatar];
    const distance = Math.abs(dx) + Math.abs(dy);
    if (distance === 0) garden.wait();
    else if (distance === 1 && garden.Ground[cell] !== EXIT) garden.tend({ dx, dy });
    else garden.walk(stepToward(dx, dy));
  });
}

function stepToward(dx: number, dy: number): Direction {
  return Math.abs(dx) >= Math.abs(dy) ? { dx: Math.sign(dx), dy: 0 } : { dx: 0, dy: Math.sign(dy) };
}
