// A real-time avatar: one stick moves it, a second stick or the pointer aims its bullets, and the camera follows it.
import { query, removeEntity } from 'bitecs';
import { entityAt, neighborsOf, parsePattern, setOccupied, slide, spawn, stamp } from 'lifefield';
import type { Plugin } from 'lifefield';

export const SHIP = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">
  <path d="M94 50 10 86l18-36-18-36Z" fill="#f83" stroke="#421" stroke-width="6" stroke-linejoin="round"/>
</svg>`;
const GLIDER = parsePattern('bo$2bo$3o!');
/** Cells a tick. A bullet covers less than one, so that it cannot jump over a creature. */
const [SHIP_SPEED, BULLET_SPEED] = [0.15, 0.5];
/** Ticks, of which there are 60 in a second. */
const [RELOAD, BULLET_LIFE, LAUNCH_EVERY, ROUND] = [10, 30, 90, 60 * 60];

export const shooter: Plugin<{ state: { score: number }; best: { score: number }; place(): number[] }> = {
  name: 'shooter',
  board: { width: 60, height: 60, edges: 'dead', density: 0 },
  setup(game) {
    const { world, pointer } = game;
    const { Position, Occupied } = world.components;
    const state = game.addResource('state', { ship: 0, aim: 0, readyAt: 0, score: 0 });
    const best = game.addRecord('best', { score: 0 });
    const Ship = game.addActor('ship', {
      smooth: true,
      look: () => ({ sprite: SHIP, scale: 1.5, angle: (state.aim * 180) / Math.PI, label: 'ship' }),
    });
    const Bullet = game.addActor('bullet', {
      smooth: true,
      fields: { aim: Float32Array, age: Uint8Array },
      look: { shape: 'circle', tint: 0xdd2222, scale: 0.4 },
    });
    const wasd = { up: ['W'], left: ['A'], down: ['S'], right: ['D'] };
    const arrows = { up: ['ArrowUp'], left: ['ArrowLeft'], down: ['ArrowDown'], right: ['ArrowRight'] };
    const helm = game.addStick({ name: 'fly', label: 'Fly', keys: wasd });
    const gun = game.addStick({ name: 'fire', label: 'Fire', keys: arrows });

    function creatureUnder(actor: number): number | undefined {
      const cell = entityAt(world, Position.x[actor], Position.y[actor]);
      return cell !== undefined && Occupied[cell] ? cell : undefined;
    }

    game.addSystem('reset', () => (state.ship = spawn(world, Ship, 30, 30)));

    game.addSystem('tick', function fly(): void {
      slide(world, Ship, state.ship, helm.x * SHIP_SPEED, helm.y * SHIP_SPEED, { solid: () => false });
    });

    game.addSystem('tick', function aimAndFire(): void {
      const [x, y] = [Ship.x[state.ship], Ship.y[state.ship]];
      if ((!pointer.down && gun.x === 0 && gun.y === 0) || world.tick < state.readyAt) return;
      state.aim = pointer.down ? Math.atan2(pointer.y - y, pointer.x - x) : Math.atan2(gun.y, gun.x);
      Bullet.aim[spawn(world, Bullet, x, y)] = state.aim;
      state.readyAt = world.tick + RELOAD;
    });

    game.addSystem('tick', function moveBullets(): void {
      for (const bullet of query(world, [Bullet])) {
        const hit = creatureUnder(bullet);
        for (const cell of hit === undefined ? [] : [hit, ...neighborsOf(world, hit)]) {
          state.score += Occupied[cell];
          setOccupied(world, cell, false);
        }
        Bullet.x[bullet] += BULLET_SPEED * Math.cos(Bullet.aim[bullet]);
        Bullet.y[bullet] += BULLET_SPEED * Math.sin(Bullet.aim[bullet]);
        if (hit !== undefined || ++Bullet.age[bullet] > BULLET_LIFE) removeEntity(world, bullet);
      }
      best.score = Math.max(best.score, state.score);
    });

    // Each glider sets off toward the ship from one of its four diagonals.
    game.addSystem('tick', function launchGlider(): void {
      if (world.tick % LAUNCH_EVERY !== 1) return;
      const turns = Math.floor(world.random() * 4);
      // Unturned, it flies down and to the right, so it starts above and to the left. Each turn moves that clockwise.
      const [dx, dy] = [turns % 3 === 0 ? -8 : 8, turns < 2 ? -8 : 8];
      stamp(world, GLIDER.turned(turns), Position.x[state.ship] + dx - 1, Position.y[state.ship] + dy - 1);
    });

    game.addSystem('tick', function finish(): void {
      if (creatureUnder(state.ship) !== undefined) game.end(`You were hit. You scored ${state.score}.`);
      else if (world.tick >= ROUND) game.end(`You survived! You scored ${state.score}.`);
    });

    game.follow(() => state.ship, { cellsAcross: 36 });
    game.addStatus('Score', () => state.score);
    game.addStatus('Best', () => best.score);
    game.addStatus('Seconds left', () => Math.ceil((ROUND - world.tick) / 60));
    game.addHelp('Stay alive for a minute. Fly with WASD, and fire with the arrows or the mouse.');
    game.setSpeed(8);
    game.lockBoard();
    game.waitForPlayer();
    return { state, best, place: () => [Ship.x[state.ship], Ship.y[state.ship]] };
  },
};
