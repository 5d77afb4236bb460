import snowball from '../../src/games/snowball/index.ts';
import { seededGenerator } from '../../src/life/numbers/random.ts';

/** Snowball, dealt again whenever it would end, so that one run of it can be as long as a test likes. */
export const endlessSnowball = {
  ...snowball,
  setup: (game) => snowball.setup({ ...game, end: () => game.environment.deal() }),
};

const PIXELS_A_CELL = 23;

/**
 * Returns a function that gives one tick's input as a restless person would. They run by the keys, and their mouse
 * never rests: it sweeps from target to target with a shaky hand, over a board that moves under it.
 */
export function handsOn(environment, seed = 1) {
  const generator = seededGenerator(seed);
  const chance = () => (generator.next() >>> 0) / 2 ** 32;
  const axes = [0, 1].map(() => ({ camera: 45, way: 0, from: 0, to: 0 }));
  let [ticks, down] = [0, false];
  return () => {
    const share = (ticks++ % 30) / 30;
    const [x, y] = axes.map((axis) => {
      if (share === 0) [axis.from, axis.to] = [axis.to, (chance() - 0.5) * 500];
      if (chance() < 0.03) axis.way = Math.floor(chance() * 3) - 1;
      axis.camera = Math.max(20, Math.min(70, axis.camera + axis.way * 0.22));
      const pixel = axis.from + (axis.to - axis.from) * share * share * (3 - 2 * share) + 2 * chance();
      return axis.camera + Math.round(pixel) / PIXELS_A_CELL;
    });
    if (chance() < 0.08) down = !down;
    environment.steer('run', axes[0].way, axes[1].way);
    environment.point(x, y, down);
  };
}
