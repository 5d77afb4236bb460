import { cellsInOrder, Environment } from 'lifefield';
import { BACK, FRONT, HEIGHT, WIDTH } from '../../src/games/volley/field.ts';
import volley from '../../src/games/volley/index.ts';
import { seededGenerator } from '../../src/life/numbers/random.ts';

/** `late` is how many ticks a player needs to react, and `off` how many rows they may misjudge. */
export const STYLES = {
  masher: { home: FRONT },
  sniper: { home: FRONT, aims: true },
  novice: { home: 3, late: 30, off: 5 },
  turtle: { home: BACK, late: 12, off: 1 },
  expert: { home: 3, late: 12, off: 1, aims: true },
};
/** How far a spaceship and the two gliders move in four generations. */
const FLIGHTS = [
  [-2, 0],
  [-1, 1],
  [-1, -1],
];
const AROUND = Array.from({ length: 25 }, (_, i) => [(i % 5) - 2, Math.floor(i / 5) - 2]);
const wrapped = (y) => (y + 4 * HEIGHT) % HEIGHT;

/** The ships that are coming, from two pictures that are four generations apart. Each is a place of one creature. */
function shipsIn(now, before) {
  const at = (picture, depth, y) => picture[wrapped(y) * WIDTH + depth];
  const ships = [];
  for (let depth = 2; depth < WIDTH - 4; depth++)
    for (let y = 0; y < HEIGHT; y++) {
      if (!at(now, depth, y) || ships.some((ship) => Math.hypot(ship.depth - depth, ship.y - y) < 6))
        continue;
      const flight = FLIGHTS.find(([dx, dy]) =>
        AROUND.every(([i, j]) => at(now, depth + i, y + j) === at(before, depth + i - dx, y + j - dy)),
      );
      if (flight) ships.push({ depth, y: y + 0.5, speed: -flight[0] / 4, slope: flight[1] });
    }
  return ships;
}

/** A scripted player who sees only the board. Returns a function that gives their input for the next tick. */
export function volleyPlayer(environment, seat, { home, late, off = 0, aims }, seed) {
  const { players, Launcher, Team } = environment.get(volley);
  const { world } = environment;
  const generator = seededGenerator(seed);
  const dice = (count) => (generator.next() >>> 0) % count;
  const [me, rival, id] = [players[seat], players[1 - seat], ['red', 'blue'][seat]];
  const sights = [];
  let [lane, error, picture, blocks] = [dice(HEIGHT), 0, [], []];

  function look() {
    const [cells, before] = [cellsInOrder(world), picture];
    picture = cells.map((_, i) => {
      const cell = cells[seat ? i + WIDTH - 1 - 2 * (i % WIDTH) : i];
      return world.components.Occupied[cell] === 1 && Team[cell] === 2 - seat;
    });
    sights.push({ tick: world.tick, generation: world.generation, ships: shipsIn(picture, before) });
  }

  /** The row in which to block the first ship that can still be reached, and has no block in its way yet. */
  function rowToGuard(y) {
    if (world.generation % 4 === 0 && sights.at(-1)?.generation !== world.generation) look();
    const { ships = [], generation } = sights.findLast(({ tick }) => tick <= world.tick - late) ?? {};
    blocks = blocks.filter(({ until }) => until > world.generation);
    const meetings = ships.map(({ depth, y: row, speed, slope }) => {
      const way = depth - me.depth - 4;
      return { row: wrapped(row + slope * way + error), left: way / speed - (world.generation - generation) };
    });
    return meetings
      .filter(({ row, left }) => left < 50 && left > 1.7 * (Math.abs(row - y) - 4))
      .filter(({ row }) => !blocks.some((block) => Math.abs(block.y - row) < 3))
      .toSorted((a, b) => a.left - b.left)[0]?.row;
  }

  return () => {
    const y = Launcher.y[me.actor];
    if (world.tick % 50 === 0) error = dice(2 * off + 1) - off;
    if (world.tick % 50 === 0) lane = aims ? wrapped(Launcher.y[rival.actor] + 11 + dice(7)) : dice(HEIGHT);
    const guard = late && rowToGuard(y);
    const dy = Math.max(1, Math.min(HEIGHT - 2, guard ?? lane)) - y;
    const block = guard !== undefined && Math.abs(dy) < 2;
    if (block) blocks.push({ y, until: world.generation + 50 });
    const isClear = !blocks.some((each) => Math.abs(each.y - y) < 4);
    const isAimed = !aims || Math.abs(dy) < 0.5 || me.charge > 7.5;
    const launch = guard === undefined && isClear && isAimed && me.charge >= (late ? 4.5 : 0);
    const forward = guard === undefined ? home - me.depth : Math.abs(dy) > 4 ? BACK - me.depth : 0;
    const push = (way) => (Math.abs(way) < 0.5 ? 0 : Math.sign(way));
    return [
      { kind: 'stick', name: `${id}-run`, x: push(forward * (seat ? -1 : 1)), y: push(dy) },
      { kind: 'key', name: `${id}-launch`, down: launch },
      { kind: 'key', name: `${id}-block`, down: block },
    ];
  };
}

export function giveAll(environment, inputs) {
  for (const { kind, name, x, y, down } of inputs)
    if (kind === 'stick') environment.steer(name, x, y);
    else environment.hold(name, down);
}

/** Plays two styles against each other, to the end or for some ticks. */
export function playMatch(styles, seed, ticks = 2 * 60 * 60) {
  const environment = new Environment({ plugins: [volley], seed });
  const hands = styles.map((style, seat) => volleyPlayer(environment, seat, style, 2 * seed + seat));
  for (let i = 0; i < ticks && environment.result === null; i++) {
    giveAll(
      environment,
      hands.flatMap((hand) => hand()),
    );
    environment.tick();
  }
  return environment;
}
