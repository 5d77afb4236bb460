// A platformer on the kit: living cells are the platforms, and the levels are drawn as text.
import { Or, query, removeEntity } from 'bitecs';
import { addFlourishes, layOut, near, setOccupied, slide, spawn, type Plugin } from 'lifefield';
import { CLOUD, HERO, STAR } from './art.ts';
import { LEVELS } from './levels.ts';

/** A little wider than a cell, so that the hero walks over the gap between two blocks. */
const BOX = { width: 1.1, height: 1.2 };
/** In cells and ticks. */
const [RUN, JUMP, GRAVITY, FASTEST_FALL] = [0.13, 0.34, 0.016, 0.4];
/** A jump counts if it is pressed this many ticks before landing, or after running off a ledge. */
const GRACE = 6;
const SEA_LEVEL = 16;
const SEA = { shape: 'square', tint: 0x3f97e0, label: 'sea' } as const;

export const platformer: Plugin<{ state: { level: number; falls: number }; place(): number[] }> = {
  name: 'platformer',
  board: { width: 48, height: 18, edges: 'dead', density: 0 },
  setup(game) {
    const { world } = game;
    const { Position, Occupied } = world.components;
    const state = game.addResource('state', { level: 0, falls: 0, hero: 0, shipTop: 0 });
    const Cloud = game.addActor('cloud', { look: { sprite: CLOUD, scale: 5, alpha: 0.8, depth: -1 } });
    const Star = game.addActor('star', {
      look: () => ({ sprite: STAR, scale: 1.6, angle: 12 * Math.sin(world.tick / 15), label: 'star' }),
    });
    const Hero = game.addActor('hero', {
      smooth: true,
      fields: { dx: Float64Array, dy: Float64Array, tow: Float64Array, footing: Int8Array, wish: Int8Array },
      look: (hero, { dx }) => ({ sprite: HERO, scale: 1.45, flip: dx[hero] < 0, angle: 50 * dx[hero] }),
    });
    const keys = { left: ['ArrowLeft', 'A'], right: ['ArrowRight', 'D'] };
    const run = game.addStick({ name: 'run', label: 'Run', keys });
    const jump = game.addHeldKey({ name: 'jump', label: 'Jump', keys: ['Space', 'ArrowUp', 'W'], pad: 'A' });
    const fx = addFlourishes(game);
    const addCreature = (x: number, y: number): void => game.environment.setCell(x, y, true);

    function begin(level: number): void {
      for (const actor of query(world, [Or(Hero, Star, Cloud)])) removeEntity(world, actor);
      for (const cell of query(world, [Occupied])) setOccupied(world, cell, false);
      Object.assign(state, { level, shipTop: world.height });
      layOut(world, LEVELS[level].text, {
        '@': (x, y) => (state.hero = spawn(world, Hero, x, y)),
        '*': (x, y) => spawn(world, Star, x, y),
        '~': (x, y) => spawn(world, Cloud, x, y),
        '#': addCreature,
        '>'(x, y) {
          addCreature(x, y);
          state.shipTop = Math.min(state.shipTop, y);
        },
      });
      game.setSpeed(LEVELS[level].speed);
    }

    game.addSystem('reset', () => begin(0));

    game.addSystem('tick', function move(): void {
      const { hero } = state;
      const { dx, dy, tow, footing, wish } = Hero;
      wish[hero] = jump.pressed ? GRACE : Math.max(0, wish[hero] - 1);
      if (wish[hero] && footing[hero]) [dy[hero], wish[hero], footing[hero]] = [-JUMP, 0, 0];
      dx[hero] += (run.x * RUN - dx[hero]) / 4;
      // Letting go cuts a jump short.
      dy[hero] = Math.min(dy[hero] + GRAVITY * (dy[hero] < 0 && !jump.down ? 2.5 : 1), FASTEST_FALL);
      const { hitY } = slide(world, Hero, hero, dx[hero] + tow[hero], dy[hero], BOX);
      const stands = hitY && dy[hero] > 0;
      footing[hero] = stands ? GRACE : Math.max(0, footing[hero] - 1);
      if (hitY) dy[hero] = 0;
      // No cell of a spaceship moves, so its rider is given its speed: half a cell in each generation.
      if (stands) tow[hero] = Hero.y[hero] > state.shipTop - 2 ? LEVELS[state.level].speed / 2 / 60 : 0;
    });

    game.addSystem('tick', function finish(): void {
      const [x, y] = [Hero.x[state.hero], Hero.y[state.hero]];
      if (y > SEA_LEVEL) {
        state.falls++;
        fx.shake(0.3);
        begin(state.level);
      } else if (near(world, Star, x, y, 1.3).length > 0) {
        fx.burst(x, y, { sprite: STAR, scale: 2 });
        if (state.level === LEVELS.length - 1)
          return game.end(`You won in ${Math.round(world.tick / 60)} seconds!`);
        begin(state.level + 1);
        fx.banner(LEVELS[state.level].name);
      }
    });

    game.follow(() => state.hero, { cellsAcross: (aspect) => 16 * Math.max(1, aspect) });
    game.addLayer('over', (cell) => (Position.y[cell] >= SEA_LEVEL ? SEA : undefined));
    game.styleBoard({ color: 0xcdeaff, grid: 0xbfe0f8 });
    game.addStatus('Level', () => `${state.level + 1} of ${LEVELS.length}`);
    game.addStatus('Falls', () => state.falls);
    game.addHelp(
      'The platforms are alive! Run with the arrows, hold Space to jump high, and reach the star.',
    );
    game.lockBoard();
    game.waitForPlayer();
    return { state, place: () => [Hero.x[state.hero], Hero.y[state.hero]] };
  },
};
