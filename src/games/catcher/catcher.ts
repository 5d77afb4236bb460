import { addFlourishes, entityAt, neighborsOf, parsePattern, setOccupied, spawn, stamp } from 'lifefield';
import type { Look, Plugin } from 'lifefield';
import net from './icon.svg';

const SECONDS = 45;
const GLIDERS = 20;
const TICKS = SECONDS * 60;
/** Cells a tick. */
const NET_SPEED = 0.2;
/** A glider has two shapes, each of which can be mirrored and turned. */
const SHAPES = [parsePattern('bo$2bo$3o!'), parsePattern('obo$b2o$bo!')]
  .flatMap((shape) => [shape, shape.flipped()])
  .flatMap((shape) => [0, 1, 2, 3].map((turns) => shape.turned(turns)));

const catcher: Plugin<{ net: number; score: number; ticks: number }> = {
  name: 'catcher',
  board: { width: 28, height: 22, edges: 'wrap', density: 0 },
  setup(game) {
    const { world, pointer } = game;
    const { Position, Occupied } = world.components;
    const state = game.addResource('state', { net: 0, score: 0, ticks: 0, cheerUntil: 0 });
    const look = (): Look => ({ sprite: net, scale: state.ticks < state.cheerUntil ? 4 : 3.6 });
    const Net = game.addActor('net', { smooth: true, look });
    const best = game.addRecord('best', { score: 0 });
    const cheer = game.addEffect(async (score: number) =>
      (await import('zzfx')).zzfx(0.4, 0, 440 + 20 * score, 0.01, 0.08, 0.2, 1, 1, 0, 0, 220, 0.06),
    );
    const fx = addFlourishes(game);
    const keys = { up: ['ArrowUp'], left: ['ArrowLeft'], down: ['ArrowDown'], right: ['ArrowRight'] };
    const stick = game.addStick({ name: 'steer', label: 'Steer', keys });
    const launched = (): number => Math.ceil((state.ticks / TICKS) * GLIDERS);

    game.addSystem('reset', () => (state.net = spawn(world, Net, 14, 11)));

    game.addSystem('tick', function steer() {
      const dx = pointer.down ? pointer.x - Net.x[state.net] : stick.x * NET_SPEED;
      const dy = pointer.down ? pointer.y - Net.y[state.net] : stick.y * NET_SPEED;
      const share = Math.min(1, NET_SPEED / Math.hypot(dx, dy));
      Net.x[state.net] += dx * share;
      Net.y[state.net] += dy * share;
    });

    game.addSystem('tick', function launchGliders() {
      const before = launched();
      state.ticks++;
      game.setSpeed(10 + (26 * state.ticks) / TICKS);
      if (launched() === before) return;
      const glider = world.random() < 0.5 ? SHAPES[0] : SHAPES[0].flipped();
      stamp(world, glider, Math.floor(world.random() * world.width), 0);
    });

    /** The cells of a whole glider that has its top-left at (x, y) and touches nothing else. */
    function gliderAt(x: number, y: number): number[] | undefined {
      return SHAPES.map((shape) =>
        Array.from(shape.cells(), ([dx, dy]) => entityAt(world, x + dx, y + dy) ?? 0),
      ).find((cells) =>
        cells.every(
          (cell) =>
            Occupied[cell] &&
            neighborsOf(world, cell).every((near) => !Occupied[near] || cells.includes(near)),
        ),
      );
    }

    game.addSystem('tick', function scoop() {
      for (let i = 0; i < 9 && state.score < launched(); i++) {
        const glider = gliderAt(Position.x[state.net] - (i % 3), Position.y[state.net] - Math.floor(i / 3));
        if (!glider) continue;
        for (const cell of glider) setOccupied(world, cell, false);
        state.cheerUntil = state.ticks + 30;
        fx.burst(Net.x[state.net], Net.y[state.net], { tint: 0xffd23f, scale: 2 });
        cheer(++state.score);
      }
    });

    game.addSystem('tick', function finish() {
      if (state.ticks < TICKS) return;
      const record = state.score > best.score ? ', your best yet' : '';
      game.end(`Time is up! You caught ${state.score} of ${GLIDERS} gliders${record}.`);
      best.score = Math.max(best.score, state.score);
    });

    game.addStatus('Caught', () => `${state.score} of ${GLIDERS}`);
    game.addStatus('Seconds left', () => Math.ceil((TICKS - state.ticks) / 60));
    game.addStatus('Best', () => best.score);
    game.addHelp(
      `Catch ${GLIDERS} gliders in ${SECONDS} seconds. Only whole ones count. Steer with the arrows, a gamepad or a thumb, or hold the mouse where the net should go.`,
      'They fly faster and faster. Gliders that crash are lost, and what they leave does not count.',
    );
    game.lockBoard();
    game.waitForPlayer();
    return state;
  },
};

export default catcher;
