// Running, aiming and throwing.
import { query, removeEntity } from 'bitecs';
import { slide, spawn, type Game } from 'lifefield';
import { lengthOf, nearestAttacker, RANGE } from './aim.ts';
import aimSprite from './art/aim.svg';
import ballSprite from './art/ball.svg';
import runnerSheet from './art/runner.svg';
import type { Effects } from './effects.ts';
import { creaturesNear, knockOut, MIDDLE, type Point } from './field.ts';
import type { Score } from './score.ts';

// Speeds are in cells a tick.
const RUNNING_SPEED = 0.22;
const WADING_SPEED = 0.08;
const BALL_SPEED = 0.6;
const SPLASH = 1.7;
const TICKS_BETWEEN_THROWS = 34;
const MOST_BALLS = 9;
/** Snowballs a tick. Running gathers snow much faster, so it does not pay to stay at home. */
const GATHERING = { standing: 0.006, running: 0.04 };
const POINTS_A_CREATURE = 10;

export interface Player {
  actor(): number;
  place(): Point;
}

export function addPlayer(
  game: Game,
  {
    effects,
    score,
    isAttacker,
  }: { effects: Effects; score: Score; isAttacker: (creature: number) => boolean },
): Player {
  const { world, pointer } = game;
  const { Position } = world.components;
  const state = game.addResource('player', {
    runner: 0,
    aim: 0,
    nextThrow: 0,
    balls: MOST_BALLS,
    ahead: { x: 0, y: 1 },
    /** Whether the latest throw was the pointer's. The ring then stays with it. */
    byPointer: false,
  });
  const canThrow = (): boolean => world.tick >= state.nextThrow && state.balls >= 1;
  const Aim = game.addActor('aim', {
    smooth: true,
    look: () => [
      game.environment.result === null && {
        sprite: aimSprite,
        scale: 2 * SPLASH,
        alpha: canThrow() ? 0.9 : 0.3,
      },
    ],
  });
  const Runner = game.addActor('runner', {
    smooth: true,
    fields: { running: Uint8Array, facesLeft: Uint8Array },
    look: (runner, { running, facesLeft }) => [
      {
        sprite: runnerSheet,
        sheet: { columns: 4 },
        frames: running[runner] ? [1, 2, 3, 2] : [0],
        fps: 12,
        flip: facesLeft[runner] === 1,
        scale: 3,
        label: 'you',
      },
      { bar: Math.floor(state.balls) / MOST_BALLS, tint: 0x58b7ff, scale: 2, offset: { y: 1.8 } },
    ],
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
  const running = game.addStick({
    name: 'run',
    label: 'Run',
    keys: {
      up: ['W', 'ArrowUp'],
      left: ['A', 'ArrowLeft'],
      down: ['S', 'ArrowDown'],
      right: ['D', 'ArrowRight'],
    },
  });
  const aiming = game.addStick({ name: 'aim', label: 'Aim' });
  const trigger = game.addHeldKey({ name: 'throw', label: 'Throw', keys: ['Space'], pad: 'A' });
  const place: Player['place'] = () => ({ x: Runner.x[state.runner], y: Runner.y[state.runner] });
  const isCabin = (cell: number): boolean =>
    Math.hypot(Position.x[cell] - MIDDLE, Position.y[cell] - MIDDLE) < 2;

  game.addSystem('reset', function stepOutside() {
    state.aim = spawn(world, Aim, MIDDLE, MIDDLE + 8);
    state.runner = spawn(world, Runner, MIDDLE, MIDDLE + 4);
  });

  game.addSystem('tick', function run() {
    const { x, y } = place();
    const speed = creaturesNear(world, x, y, 1).length > 0 ? WADING_SPEED : RUNNING_SPEED;
    slide(world, Runner, state.runner, running.x * speed, running.y * speed, { solid: isCabin });
    const moves = lengthOf(running) > 0;
    Runner.running[state.runner] = Number(moves);
    state.balls = Math.min(MOST_BALLS, state.balls + GATHERING[moves ? 'running' : 'standing']);
    if (moves) Object.assign(state.ahead, { x: running.x, y: running.y });
    if (running.x !== 0) Runner.facesLeft[state.runner] = Number(running.x < 0);
  });

  /** Where the player wants the next ball to land, measured from the runner. */
  function target(): Point {
    const from = place();
    if (state.byPointer) return { x: pointer.x - from.x, y: pointer.y - from.y };
    const way = lengthOf(aiming) > 0 ? aiming : undefined;
    const ahead = way ?? state.ahead;
    const stretch = RANGE / lengthOf(ahead);
    return nearestAttacker(world, isAttacker, from, way) ?? { x: ahead.x * stretch, y: ahead.y * stretch };
  }

  game.addSystem('tick', function aimAndThrow() {
    const throws = pointer.down || trigger.down || lengthOf(aiming) > 0;
    if (throws) state.byPointer = pointer.down;
    const [{ x, y }, wanted] = [place(), target()];
    const distance = lengthOf(wanted);
    const share = Math.min(1, RANGE / distance);
    const [dx, dy] = [wanted.x * share, wanted.y * share];
    Aim.x[state.aim] = x + dx;
    Aim.y[state.aim] = y + dy;
    if (!throws || !canThrow()) return;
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
      score.add(POINTS_A_CREATURE * hits);
      effects.burst(x, y, { shape: 'circle', tint: hits > 0 ? 0x58b7ff : 0xffffff, scale: SPLASH });
      if (hits > 0) effects.text(x, y - 1, `+${POINTS_A_CREATURE * hits}`);
      effects.sound(hits > 0 ? 'hit' : 'miss');
      removeEntity(world, ball);
    }
  });
  return { actor: () => state.runner, place };
}
