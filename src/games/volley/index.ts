import { addFlourishes, cellsInOrder, entityAt, neighborsOf, parsePattern } from 'lifefield';
import { setNext, setOccupied, spawn, type Game, type Looks, type Pattern, type Plugin } from 'lifefield';
import launcher from './launcher.svg';

export const [WIDTH, HEIGHT, GOALS, SECONDS] = [36, 28, 10, 60];
/** A depth is a distance from one's own goal. Both seats reckon in depths, so the two sides are exact mirrors. */
export const [BACK, FRONT] = [1, 10];
/** Cells a tick. */
const RUN = 0.3;
const [FULL_CHARGE, CHARGE_A_TICK, LAUNCH_COST, BLOCK_COST] = [8, 2.2 / 60, 4, 1];
const DAZED_TICKS = 60;
/** In generations: how long a creature lives, and how long a ship needs to get clear of the next. */
const [LIFESPAN, RELOAD] = [90, 16];
/** As they are for Red, who faces right. */
const [CLIMBER, SHIP, DIVER, BLOCK] = ['3o$2bo$bo!', 'o2bo$4bo$o3bo$b4o!', 'bo$2bo$3o!', '2o$2o!'].map(
  (rle) => parsePattern(rle),
);
const SEATS = [
  { name: 'Red', tint: 0xff7a66, run: ['W', 'A', 'S', 'D'], launch: ['C', 'Space'], block: ['V'] },
  {
    name: 'Blue',
    tint: 0x5cc0ff,
    run: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    launch: ['K'],
    block: ['L'],
  },
];
/** ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on. */
const SOUNDS = {
  launch: [0.25, 0.1, 260, 0.01, 0.04, 0.14, 2, 1, 7],
  block: [0.3, 0.1, 130, 0, 0.02, 0.07, 1, 2],
  daze: [0.4, 0, 330, 0, 0.12, 0.25, 2, 1, -5, 0, 0, 0, 0, 0.5],
  goal: [0.45, 0, 440, 0.01, 0.16, 0.25, 1, 1, 0, 0, 220, 0.07],
};

const columnAt = (seat: number, depth: number): number => (seat === 0 ? depth : WIDTH - 1 - depth);
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function setup(game: Game) {
  const { world } = game;
  const { Occupied, Next } = world.components;
  /** The seat of a creature, and its age in generations. */
  const [Team, Age] = ['team', 'age'].map((name) => game.addCellComponent(name, Uint8Array));
  const fresh = { actor: 0, depth: 4, goals: 0, charge: 0, loadedAt: 0, dazedUntil: 0 };
  const players = SEATS.map(({ name }) => game.addResource(name.toLowerCase(), { ...fresh }));
  const Launcher = game.addActor('launcher', {
    smooth: true,
    look: (actor) => lookOf(Number(actor === players[1].actor)),
  });
  const fx = addFlourishes(game);
  const sound = game.addEffect(async (name: keyof typeof SOUNDS) =>
    (await import('zzfx')).zzfx(...SOUNDS[name]),
  );
  const cellAt = (seat: number, depth: number, y: number): number =>
    entityAt(world, columnAt(seat, depth), y) as number;
  const isRival = (seat: number, cell: number): boolean => Occupied[cell] === 1 && Team[cell] !== seat;
  const secondsLeft = (): number => Math.ceil(SECONDS - world.tick / 60);

  function lookOf(seat: number): Looks {
    const [{ tint, name }, { charge, dazedUntil }] = [SEATS[seat], players[seat]];
    const angle = 12 * Math.max(0, dazedUntil - world.tick);
    return [
      {
        sprite: launcher,
        tint,
        scale: 3.4,
        flip: seat === 1,
        angle,
        alpha: angle > 0 ? 0.6 : 1,
        label: name,
      },
      {
        bar: charge / FULL_CHARGE,
        tint: charge < LAUNCH_COST ? 0x9aa7b8 : 0xffd23f,
        scale: 3,
        offset: { y: 2 },
      },
      world.tick < 180 && { text: name, tint, scale: 2, offset: { y: -3 } },
    ];
  }

  /** Puts a pattern in front of a player, if they can pay for it, and says whether they could. */
  function build(seat: number, pattern: Pattern, cost: number): boolean {
    const player = players[seat];
    if (player.charge < cost) return false;
    player.charge -= cost;
    const [depth, top] = [
      Math.round(player.depth) + 2,
      Math.round(Launcher.y[player.actor] - (pattern === BLOCK ? 0.5 : 1.25)),
    ];
    for (const [dx, dy] of pattern.cells()) {
      const cell = cellAt(seat, depth + dx, top + dy);
      setOccupied(world, cell, true);
      [Team[cell], Age[cell]] = [seat, 0];
    }
    sound(pattern === BLOCK ? 'block' : 'launch');
    return true;
  }

  game.setSeats(SEATS.map(({ name }) => name));
  for (const [seat, { name, tint, ...keys }] of SEATS.entries()) {
    const [player, id] = [players[seat], name.toLowerCase()];
    const [up, left, down, right] = keys.run.map((key) => [key]);
    const run = game.addStick({ name: `${id}-run`, label: 'Run', keys: { up, left, down, right }, seat });
    const launch = game.addHeldKey({
      name: `${id}-launch`,
      label: 'Launch',
      keys: keys.launch,
      pad: 'A',
      seat,
    });
    const block = game.addHeldKey({ name: `${id}-block`, label: 'Block', keys: keys.block, pad: 'B', seat });
    game.addStatus(name, () => player.goals);
    game.addSystem(
      'reset',
      () => (player.actor = spawn(world, Launcher, columnAt(seat, player.depth), (HEIGHT - 1) / 2)),
    );

    game.addSystem('tick', function play() {
      const [{ actor }, isDazed] = [player, world.tick < player.dazedUntil];
      const pace = isDazed ? RUN / 3 : RUN;
      player.depth = clamp(player.depth + pace * (seat === 0 ? run.x : -run.x), BACK, FRONT);
      Launcher.x[actor] = columnAt(seat, player.depth);
      Launcher.y[actor] = clamp(Launcher.y[actor] + pace * run.y, 1, HEIGHT - 2);
      if (isDazed) return;
      player.charge = Math.min(FULL_CHARGE, player.charge + CHARGE_A_TICK);
      const shot = Math.abs(run.y) < 0.5 ? SHIP : run.y > 0 ? DIVER : CLIMBER;
      if (block.pressed) build(seat, BLOCK, BLOCK_COST);
      else if (launch.down && world.generation >= player.loadedAt && build(seat, shot, LAUNCH_COST))
        player.loadedAt = world.generation + RELOAD;
      if (!isRival(seat, cellAt(seat, Math.round(player.depth), Math.round(Launcher.y[actor])))) return;
      player.dazedUntil = world.tick + DAZED_TICKS;
      fx.text(Launcher.x[actor], Launcher.y[actor], 'Ouch!');
      sound('daze');
    });

    game.addSystem('after', function keepGoal() {
      for (let y = 0; y < HEIGHT; y++) {
        const cell = cellsInOrder(world)[y * WIDTH + columnAt(seat, 0)];
        if (!Occupied[cell]) continue;
        const isGoal = isRival(seat, cell);
        // All that is near goes too, so that one ship is one goal.
        for (let depth = 0; depth < 6; depth++)
          for (let dy = -4; dy <= 4; dy++) setOccupied(world, cellAt(seat, depth, y + dy), false);
        if (!isGoal) continue;
        if (++players[1 - seat].goals === GOALS - 1) fx.banner(`${SEATS[1 - seat].name} needs one more!`);
        fx.burst(columnAt(seat, 0), y, { shape: 'square', tint: SEATS[1 - seat].tint, scale: 4 });
        fx.shake(0.5);
        sound('goal');
      }
    });

    game.onDraw((draw) => {
      for (let y = 0; y < HEIGHT; y++) draw({ shape: 'square', tint, alpha: 0.8 }, columnAt(seat, 0), y);
      for (let y = 0; y < HEIGHT; y++)
        draw({ shape: 'circle', tint, alpha: 0.5, scale: 0.25 }, columnAt(seat, FRONT + 1.5), y);
      draw({ text: player.goals, tint, alpha: 0.45, scale: 5 }, columnAt(seat, 14.7), 3);
    });
  }

  game.addSystem('resolve', function inheritAndAge() {
    for (const cell of cellsInOrder(world)) {
      if (!Next[cell] && !Occupied[cell]) Team[cell] = Age[cell] = 0;
      else if (!Occupied[cell]) {
        const blueParents = neighborsOf(world, cell).filter((other) => Occupied[other] && Team[other]);
        [Team[cell], Age[cell]] = [Number(blueParents.length >= 2), 0];
      }
      // Ships renew all their creatures as they fly. Only blocks and wrecks grow old, so the field never clogs.
      else if (++Age[cell] >= LIFESPAN) setNext(world, cell, false);
    }
  });

  game.addSystem('tick', function referee() {
    const [red, blue] = players.map(({ goals }) => goals);
    const [most, least] = [Math.max(red, blue), Math.min(red, blue)];
    game.setSpeed(Math.min(60, 24 + world.tick / 180));
    if (most > least && (most >= GOALS || secondsLeft() <= 0))
      game.end(`${SEATS[Number(blue > red)].name} wins ${most}–${least}!`);
    else if (world.tick === 1) fx.banner(`First to ${GOALS}!`);
    else if (world.tick === 60 * SECONDS) fx.banner('The next goal wins!');
  });

  game.addStatus('Seconds', () => Math.max(0, secondsLeft()));
  game.styleBoard({ color: 0x16233a, grid: 0x1d2d48 });
  game.styleCreatures((cell) => ({
    tint: SEATS[Team[cell]].tint,
    scale: 1.15,
    alpha: Math.min(1, (LIFESPAN - Age[cell]) / 30),
  }));
  game.addHelp(
    'For two. Launch ships at the other goal, and block those that come at yours. Red has W A S D, C to launch and V to block. Blue has the arrows, K and L.',
    `Launch sends a spaceship straight ahead. While you run up or down, it sends a slower glider that way, and the top of the field joins the bottom. A launch uses half of your bar, and a block only an eighth.`,
    `Wrecks live on, in the color of most of their parents. The other color scores on your goal line, and dazes you if it hits you. Be first to ${GOALS} goals, or be ahead after ${SECONDS} seconds.`,
  );
  game.lockBoard();
  game.waitForPlayer();
  return { players, Launcher, Team };
}

const volley: Plugin<ReturnType<typeof setup>> = {
  name: 'volley',
  board: { width: WIDTH, height: HEIGHT, edges: 'wrap', density: 0 },
  setup,
};

export default volley;
