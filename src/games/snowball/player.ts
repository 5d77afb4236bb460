// Running, aiming and throwing.
import { query, removeEntity } from 'bitecs';
import { spawn, type Game } from 'lifefield';
import aimSprite from './art/aim.svg';
import ballSprite from './art/ball.svg';
import runnerSheet from './art/runner.svg';
import type { Effects } from './effects.ts';
import { creaturesNear, knockOut, MIDDLE, SIDE } from './field.ts';

// Speeds are in cells a tick.
const RUNNING_SPEED = 0.22;
const WADING_SPEED = 0.08;
const BALL_SPEED = 0.6;
const RANGE = 8;
const SPLASH = 1.7;
const TICKS_BETWEEN_THROWS = 34;
const MOST_BALLS = 9;
/** Snowballs a tick. Running gathers snow much faster, so it does not pay to stay at home. */
const GATHERING = { standing: 0.006, running: 0.04 };
const POINTS_A_CREATURE = 10;

const WAYS = { Left: 'A', Right: 'D', Up: 'W', Down: 'S' };

export interface Player {
  actor(): number;
  balls(): number;
  place(): { x: number; y: number };
}

export function addPlayer(game: Game, effects: Effects, tally: { score: number }): Player {
  const { world, pointer } = game;
  const state = game.addResource('player', { runner: 0, aim: 0, nextThrow: 0, balls: MOST_BALLS });
  const canThrow = (): boolean => world.tick >= state.nextThrow && state.balls >= 1;
  const Aim = game.addActor('aim', {
    smooth: true,
    look: () => ({ sprite: aimSprite, scale: 2 * SPLASH, alpha: canThrow() ? 0.9 : 0.3 }),
  });
  const Runner = game.addActor('runner', {
    smooth: true,
    fields: { running: Uint8Array, facesLeft: Uint8Array },
    look: (runner, { running, facesLeft }) => ({
      sprite: runnerSheet,
      sheet: { columns: 4 },
      frames: running[runner] ? [1, 2, 3, 2] : [0],
      fps: 12,
      flip: facesLeft[runner] === 1,
      scale: 3,
      label: 'you',
    }),
  });
  const Ball = game.addActor('ball', {
    smooth: true,
    fields: { dx: Float64Array, dy: Float64Array, age: Uint8Array, flight: Uint8Array },
    // It is lobbed, so it looks largest half way.
    look: (ball, { age, flight }) => ({
      sprite: ballSprite,
      scale: 0.8 + 0.7 * Math.sin((Math.PI * age[ball]) / flight[ball]),
    }),
  });
  game.preload(aimSprite, runnerSheet, ballSprite);
  const [left, right, up, down] = Object.entries(WAYS).map(([way, letter]) =>
    game.addHeldKey({ name: way, label: way, keys: [`Arrow${way}`, letter], group: 'Run' }),
  );
  const place: Player['place'] = () => ({ x: Runner.x[state.runner], y: Runner.y[state.runner] });
  const onField = (coordinate: number): number => Math.min(Math.max(coordinate, 0), SIDE - 1);

  game.addSystem('reset', function stepOutside() {
    state.aim = spawn(world, Aim, MIDDLE, MIDDLE + 8);
    state.runner = spawn(world, Runner, MIDDLE, MIDDLE + 4);
  });

  game.addSystem('tick', function run() {
    const { x, y } = place();
    const [dx, dy] = [Number(right.down) - Number(left.down), Number(down.down) - Number(up.down)];
    const speed = creaturesNear(world, x, y, 1).length > 0 ? WADING_SPEED : RUNNING_SPEED;
    const step = speed / (Math.hypot(dx, dy) || 1);
    Runner.x[state.runner] = onField(x + dx * step);
    Runner.y[state.runner] = onField(y + dy * step);
    const moves = dx !== 0 || dy !== 0;
    Runner.running[state.runner] = Number(moves);
    state.balls = Math.min(MOST_BALLS, state.balls + GATHERING[moves ? 'running' : 'standing']);
    if (dx !== 0) Runner.facesLeft[state.runner] = Number(dx < 0);
  });

  game.addSystem('tick', function aimAndThrow() {
    const { x, y } = place();
    const distance = Math.hypot(pointer.x - x, pointer.y - y);
    const share = Math.min(1, RANGE / distance);
    const [dx, dy] = [(pointer.x - x) * share, (pointer.y - y) * share];
    Aim.x[state.aim] = x + dx;
    Aim.y[state.aim] = y + dy;
    if (!pointer.down || !canThrow()) return;
    state.balls--;
    const ball = spawn(world, Ball, x, y);
    const flight = (Ball.flight[ball] = 1 + Math.round((distance * share) / BALL_SPEED));
    Ball.dx[ball] = dx / flight;
    Ball.dy[ball] = dy / flight;
    state.nextThrow = world.tick + TICKS_BETWEEN_THROWS;
    effects.sound('throw');
  });

  game.addSystem('tick', function fly() {
    for (const ball of query(world, [Ball])) {
      const [x, y] = [(Ball.x[ball] += Ball.dx[ball]), (Ball.y[ball] += Ball.dy[ball])];
      if (++Ball.age[ball] < Ball.flight[ball]) continue;
      const hits = knockOut(world, x, y, SPLASH);
      tally.score += POINTS_A_CREATURE * hits;
      effects.puff(x, y, SPLASH, hits > 0 ? 0x58b7ff : 0xb9cde6);
      effects.sound(hits > 0 ? 'hit' : 'miss');
      removeEntity(world, ball);
    }
  });
  return { actor: () => state.runner, balls: () => Math.floor(state.balls), place };
}
