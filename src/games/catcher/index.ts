import { entityAt, setOccupied, spawn, type Plugin } from 'lifefield';
import net from './icon.svg';

const GLIDER = ['.O.', '..O', 'OOO'];
const LAST_GENERATION = 450;

const catcher: Plugin<{ net: number; score: number }> = {
  name: 'catcher',
  board: { width: 28, height: 22, edges: 'wrap', density: 0 },
  setup(game) {
    const { world } = game;
    const { Position, Occupied } = world.components;
    const Net = game.addActor('net', { look: { sprite: net, scale: 2.4 } });
    const state = game.addResource('state', { net: 0, score: 0 });
    const [left, right, up, down] = ['Left', 'Right', 'Up', 'Down'].map((way) =>
      game.addHeldKey({ name: way, label: way, keys: [`Arrow${way}`], group: 'Steer' }),
    );

    game.addSystem('reset', () => (state.net = spawn(world, Net, 14, 11)));

    game.addSystem('before', function steer() {
      const { x, y } = Position;
      x[state.net] = (x[state.net] + Number(right.down) - Number(left.down) + world.width) % world.width;
      y[state.net] = (y[state.net] + Number(down.down) - Number(up.down) + world.height) % world.height;
    });

    game.addSystem('before', function launchGlider() {
      if (world.generation % 25 !== 0) return;
      const left = Math.floor(world.random() * world.width);
      const mirror = world.random() < 0.5 ? 1 : -1;
      for (let i = 0; i < 9; i++) {
        const [dx, dy] = [i % 3, Math.floor(i / 3)];
        const cell = entityAt(world, left + mirror * dx, dy);
        if (cell && GLIDER[dy][dx] === 'O') setOccupied(world, cell, true);
      }
    });

    function creaturesNearNet(reach: number): number[] {
      const [x, y] = [Position.x[state.net], Position.y[state.net]];
      const steps = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
      const cells = steps.flatMap((dy) => steps.map((dx) => entityAt(world, x + dx, y + dy) ?? 0));
      return cells.filter((cell) => Occupied[cell]);
    }

    game.addSystem('after', function scoop() {
      if (creaturesNearNet(1).length > 0) {
        for (const cell of creaturesNearNet(3)) setOccupied(world, cell, false);
        state.score++;
      }
      if (world.generation >= LAST_GENERATION) game.end(`Time is up! You caught ${state.score}.`);
    });

    game.addStatus('Caught', () => state.score);
    game.addStatus('Seconds left', () => Math.ceil((LAST_GENERATION - world.generation) / 10));
    game.addHelp('Steer the net with the arrow keys, and catch all the gliders you can in 45 seconds.');
    game.setSpeed(10);
    game.lockBoard();
    return state;
  },
};

export default catcher;
