import { entityAt, parsePattern, spawn, stamp, type Plugin } from 'lifefield';
import beeSprite from './bee.svg';

const GLIDER = parsePattern('bo$2bo$3o!');
/** Cells a tick. There are 60 ticks in a second. */
const BEE_SPEED = 0.15;

/** Dodge the gliders for as long as you can. */
export const bee: Plugin<{ place(): [number, number]; best: { seconds: number } }> = {
  name: 'my-game',
  board: { width: 32, height: 24, edges: 'wrap', density: 0 },
  setup(game) {
    const { world } = game;
    const { Position, Occupied } = world.components;
    const Bee = game.addActor('bee', { smooth: true, look: { sprite: beeSprite, scale: 1.5 } });
    const state = game.addResource('state', { bee: 0 });
    const best = game.addRecord('best', { seconds: 0 });
    const [left, right, up, down] = ['Left', 'Right', 'Up', 'Down'].map((way) =>
      game.addHeldKey({ name: way, label: way, keys: [`Arrow${way}`], group: 'Fly' }),
    );
    const seconds = (): number => Math.floor(world.tick / 60);

    game.addSystem('reset', () => (state.bee = spawn(world, Bee, 16, 12)));

    game.addSystem('tick', function fly() {
      Bee.x[state.bee] += BEE_SPEED * (Number(right.down) - Number(left.down));
      Bee.y[state.bee] += BEE_SPEED * (Number(down.down) - Number(up.down));
    });

    // Every two seconds, a glider sets off toward the bee from one of its four diagonals.
    game.addSystem('tick', function launchGlider() {
      if (world.tick % 120 !== 1) return;
      const turns = Math.floor(world.random() * 4);
      const [dx, dy] = [turns % 3 === 0 ? -8 : 8, turns < 2 ? -8 : 8];
      stamp(world, GLIDER.turned(turns), Position.x[state.bee] + dx - 1, Position.y[state.bee] + dy - 1);
      game.setSpeed(6 + seconds() / 5);
    });

    game.addSystem('tick', function crash() {
      const cell = entityAt(world, Position.x[state.bee], Position.y[state.bee]);
      if (cell === undefined || !Occupied[cell]) return;
      best.seconds = Math.max(best.seconds, seconds());
      game.end(`You lasted ${seconds()} seconds.`);
    });

    game.addStatus('Seconds', seconds);
    game.addStatus('Best', () => best.seconds);
    game.addHelp('Fly with the arrows, and keep away from the creatures.');
    game.lockBoard();
    game.waitForPlayer();
    return { place: () => [Bee.x[state.bee], Bee.y[state.bee]], best };
  },
};
