import { cellsInOrder, entityAt, neighborsOf, parsePattern, setNext, setOccupied, spawn } from 'lifefield';
import type { Pattern, Plugin } from 'lifefield';
import { BACK, BLOCK_COST, CHARGE_A_GENERATION, columnAt, FADING, FRONT, FULL_CHARGE } from './field.ts';
import { GOALS, HEIGHT, LAUNCH_COST, LIFESPAN, NEW_PLAYER, SEATS, SECONDS, WIDTH } from './field.ts';
import type { Player } from './field.ts';
import { addShow, lookOf, TINTS } from './show.ts';

const [CELLS_A_TICK, DAZED_TICKS] = [0.3, 60];
/** The generations that a ship needs to get clear of the next one. */
const RELOAD = 16;
const SHAPES = ['3o$2bo$bo!', 'o2bo$4bo$o3bo$b4o!', 'bo$2bo$3o!', '2o$2o!'];
const [CLIMBER, SHIP, DIVER, BLOCK] = SHAPES.map((rle) => parsePattern(rle));
const KEYS = [
  { run: ['W', 'A', 'S', 'D'], A: ['C', 'Space'], B: ['V'] },
  { run: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'], A: ['K'], B: ['L'] },
];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

const volley: Plugin<{ players: Player[]; Launcher: { y: Float64Array }; Team: Uint8Array }> = {
  name: 'volley',
  board: { width: WIDTH, height: HEIGHT, edges: 'wrap', density: 0 },
  setup(game) {
    const { world } = game;
    const { Occupied, Next } = world.components;
    // A team is 1 for Red, 2 for Blue and 0 for a wreck.
    const [Team, Age] = ['team', 'age'].map((name) => game.addCellComponent(name, Uint8Array));
    const players = SEATS.map((name) => game.addResource(name.toLowerCase(), { ...NEW_PLAYER }));
    const Launcher = game.addActor('launcher', {
      smooth: true,
      look: (actor) =>
        players.flatMap((each, seat) => (each.actor === actor ? lookOf(seat, each, world.tick) : [])),
    });
    const fx = addShow(game, players, Team, Age);
    game.setSeats(SEATS);

    for (const [seat, player] of players.entries()) {
      const [id, keys] = [SEATS[seat].toLowerCase(), KEYS[seat]];
      const [up, left, down, right] = keys.run.map((key) => [key]);
      const run = game.addStick({ name: `${id}-run`, label: 'Run', keys: { up, left, down, right }, seat });
      const launch = game.addHeldKey({ name: `${id}-launch`, label: 'Launch', keys: keys.A, pad: 'A', seat });
      const block = game.addHeldKey({ name: `${id}-block`, label: 'Block', keys: keys.B, pad: 'B', seat });
      const cellAt = (depth: number, y: number): number =>
        entityAt(world, columnAt(seat, Math.round(depth)), Math.round(y)) as number;
      const isRival = (cell: number): boolean => Occupied[cell] === 1 && Team[cell] === 2 - seat;

      function build(pattern: Pattern, cost: number, top: number): void {
        if (player.charge < cost) return;
        player.charge -= cost;
        if (pattern !== BLOCK) player.loadedAt = world.generation + RELOAD;
        for (const [dx, dy] of pattern.cells()) {
          const cell = cellAt(Math.round(player.depth) + 2 + dx, Math.round(top) + dy);
          setOccupied(world, cell, true);
          [Team[cell], Age[cell]] = [seat + 1, 0];
        }
        fx.sound(pattern === BLOCK ? 'block' : 'launch');
      }

      game.addStatus(SEATS[seat], () => player.goals);
      game.addSystem(
        'reset',
        () => (player.actor = spawn(world, Launcher, columnAt(seat, player.depth), HEIGHT / 2)),
      );

      game.addSystem('tick', function play() {
        const [{ actor }, isDazed] = [player, world.tick < player.dazedUntil];
        const pace = isDazed ? CELLS_A_TICK / 3 : CELLS_A_TICK;
        player.depth = clamp(player.depth + pace * (seat === 0 ? run.x : -run.x), BACK, FRONT);
        Launcher.x[actor] = columnAt(seat, player.depth);
        const y = (Launcher.y[actor] = clamp(Launcher.y[actor] + pace * run.y, 1, HEIGHT - 2));
        if (isDazed) return;
        const shot = Math.abs(run.y) < 0.5 ? SHIP : run.y > 0 ? DIVER : CLIMBER;
        if (block.pressed) build(BLOCK, BLOCK_COST, y - 0.5);
        else if (launch.down && world.generation >= player.loadedAt) build(shot, LAUNCH_COST, y - 1.25);
        if (!isRival(cellAt(player.depth, y))) return;
        player.dazedUntil = world.tick + DAZED_TICKS;
        fx.text(Launcher.x[actor], y, 'Ouch!');
        fx.sound('daze');
      });

      game.addSystem('after', function chargeAndKeepGoal() {
        if (world.tick >= player.dazedUntil)
          player.charge = Math.min(FULL_CHARGE, player.charge + CHARGE_A_GENERATION);
        const cells = cellsInOrder(world);
        for (let y = 0; y < HEIGHT; y++) {
          const cell = cells[y * WIDTH + columnAt(seat, 0)];
          if (isRival(cell)) concede(y);
          else if (Occupied[cell]) setOccupied(world, cell, false);
        }
      });

      /** A goal sweeps the other color from this half, so that one ship scores once, and the keeper gets a breather. */
      function concede(y: number): void {
        for (let i = 0; i < (HEIGHT * WIDTH) / 2; i++) {
          const cell = cellAt(Math.floor(i / HEIGHT), i % HEIGHT);
          if (isRival(cell)) setOccupied(world, cell, false);
        }
        if (++players[1 - seat].goals === GOALS - 1) fx.banner(`${SEATS[1 - seat]} needs one more!`);
        fx.burst(columnAt(seat, 0), y, { shape: 'square', tint: TINTS[1 - seat], scale: 4 });
        fx.shake(0.5);
        fx.sound('goal');
      }
    }

    // A ship renews all its creatures as it flies, but blocks and wrecks grow old, so the field never clogs.
    game.addSystem('resolve', function inheritAndAge() {
      for (const cell of cellsInOrder(world)) {
        if (Occupied[cell] || !Next[cell]) continue;
        const [a, b, c] = neighborsOf(world, cell).filter((other) => Occupied[other]);
        Team[cell] = Team[a] & Team[b] & Team[c];
        Age[cell] = Team[cell] ? 0 : Math.max(LIFESPAN - FADING, Age[a], Age[b], Age[c]);
      }
      for (const cell of cellsInOrder(world))
        if (!Next[cell]) Team[cell] = Age[cell] = 0;
        else if (++Age[cell] >= LIFESPAN) setNext(world, cell, false);
    });

    game.addSystem('tick', function referee() {
      const [red, blue] = players.map(({ goals }) => goals);
      const [most, least] = [Math.max(red, blue), Math.min(red, blue)];
      game.setSpeed(Math.min(60, 24 + world.tick / 180));
      if (most > least && (most >= GOALS || world.tick >= 60 * SECONDS))
        game.end(`${SEATS[Number(blue > red)]} wins ${most}–${least}!`);
      else if (world.tick === 1) fx.banner(`First to ${GOALS}!`);
      else if (world.tick === 60 * SECONDS) fx.banner('The next goal wins!');
    });

    game.addStatus('Seconds', () => Math.max(0, Math.ceil(SECONDS - world.tick / 60)));
    game.addHelp(
      'For two. Launch ships at the other goal, and block those that come at yours. Red has WASD, C to launch and V to block. Blue has the arrows, K and L.',
      'Launch sends a spaceship straight ahead. While you run up or down, it sends a slower glider that way, and the top of the field joins the bottom. A launch uses half of your bar, and a block only an eighth.',
      `A ship that hits you dazes you for a second. A crash leaves a gray wreck, which cannot score. Be first to ${GOALS} goals, or be ahead after ${SECONDS} seconds.`,
    );
    game.lockBoard();
    game.waitForPlayer();
    return { players, Launcher, Team };
  },
};

export default volley;
