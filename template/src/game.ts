import { entityAt, layOut, setOccupied, spawn, type Plugin } from 'lifefield';
import beeSprite from './bee.svg';

const GLIDER = '.O.\n..O\nOOO';
/** Cells a tick. There are 60 ticks in a second. */
const BEE_SPEED = 0.15;

/** Dodge the gliders for as long as you can. */
export const bee: Plugin<{ place(): [number, number]; best: { seconds: number } }> = {
  name: 'my-game',
  board: { width: 32, height: 24, edges: 'wrap', density: 0 },
  setup(game) {
    const { world } = game;
    const { x, y } = world.components.Position;
    const Bee = game.addActor('bee', { smooth: true, look: { sprite: beeSprite, scale: 1.5 } });
    const state = game.addResource('state', { bee: 0 });
    const best = game.addRecord('best', { seconds: 0 });
    const keys = { up: ['ArrowUp'], left: ['ArrowLeft'], down: ['ArrowDown'], right: ['ArrowRight'] };
    const stick = game.addStick({ name: 'fly', label: 'Fly', keys });
    /** The cell at some distance from the bee. The board wraps, so there always is one. */
    const at = (i: number, j: number): number => entityAt(world, x[state.bee] + i, y[state.bee] + j) ?? 0;
    const seconds = (): number => Math.floor(world.tick / 60);

    game.addSystem('reset', () => (state.bee = spawn(world, Bee, 16, 12)));

    game.addSystem('tick', function fly() {
      Bee.x[state.bee] += BEE_SPEED * stick.x;
      Bee.y[state.bee] += BEE_SPEED * stick.y;
    });

    // Every two seconds, a glider sets off toward the bee from nine cells up and left, or a mirror of that.
    game.addSystem('tick', function launchGlider() {
      if (world.tick % 120 !== 1) return;
      const [flipX, flipY] = [world.random() < 0.5 ? 1 : -1, world.random() < 0.5 ? 1 : -1];
      layOut(world, GLIDER, { O: (i, j) => setOccupied(world, at(flipX * (i - 9), flipY * (j - 9)), true) });
      game.setSpeed(6 + seconds() / 5);
    });

    game.addSystem('tick', function crash() {
      best.seconds = Math.max(best.seconds, seconds());
      if (world.components.Occupied[at(0, 0)]) game.end(`You lasted ${seconds()} seconds.`);
    });

    game.addStatus('Seconds', seconds);
    game.addStatus('Best', () => best.seconds);
    game.addHelp('Fly with the arrows, a gamepad or a thumb, and keep away from the creatures.');
    game.lockBoard();
    game.waitForPlayer();
    return { place: () => [Bee.x[state.bee], Bee.y[state.bee]], best };
  },
};
