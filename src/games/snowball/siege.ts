// The waves come, and the cabin loses hearts.
import { stamp, type Game, type World } from 'lifefield';
import type { Effects } from './effects.ts';
import { allCreatures, CALM_PERIOD, creaturesNear, knockOut, MIDDLE } from './field.ts';
import { addScore, type Score } from './score.ts';
import { gun, turned, WAVES } from './waves.ts';

export const HEARTS = 3;
const CABIN_REACH = 2.9;
/** A hit shakes the snow off the roof, which buries all that is this near. */
const ROOF_FALL = 8;
const TICKS_SAFE_AFTER_A_HIT = 90;
const TICKS_BETWEEN_WAVES = 150;
/** After its last attacker, a wave may go on for this long before it gets faster. */
const TICKS_OF_GRACE = 720;
const TICKS_BETWEEN_SPEEDUPS = 120;
const POINTS_A_HEART = 100;

export interface Siege {
  /** The wave's index in `WAVES`. */
  wave: number;
  /** How many of its attackers have set off. */
  launched: number;
  /** The tick at which the next one does. */
  nextLaunch: number;
  /** The side from which the latest attacker came, in quarter turns. */
  side: number;
  /** A fingerprint of each of the latest generations. */
  recent: number[];
  hearts: number;
  /** After a hit, the tick until which the cabin cannot be hit again. */
  safeUntil: number;
  score: number;
}

export function addSiege(game: Game, effects: Effects): { siege: Siege; score: Score } {
  const { world } = game;
  const siege = game.addResource<Siege>('siege', {
    wave: 0,
    launched: 0,
    nextLaunch: 1,
    side: 0,
    recent: [],
    hearts: HEARTS,
    safeUntil: 0,
    score: 0,
  });
  const score = addScore(game, siege);
  const overtime = (): number => world.tick - siege.nextLaunch - TICKS_OF_GRACE;
  const announceWave = (): void => effects.banner(`Wave ${siege.wave + 1}: ${WAVES[siege.wave].name}`);
  game.setSpeed(WAVES[0].speed);

  game.addSystem('tick', function announce() {
    if (world.tick === 1) announceWave();
    if (overtime() === 0) effects.banner('The wave speeds up!');
  });

  game.addSystem('tick', function launch() {
    const { attackers, gap } = WAVES[siege.wave];
    if (siege.launched === attackers.length || world.tick < siege.nextLaunch) return;
    siege.side = (siege.side + 1 + Math.floor(world.random() * 3)) % 4;
    const attacker = attackers[siege.launched++];
    if (attacker === gun) effects.banner('A gun! Go and hunt it down');
    const { pattern, x, y } = turned(attacker, siege.side);
    const { width = 0, height = 0 } = pattern.bounds ?? {};
    // Old rubble would wreck the newcomer.
    knockOut(world, MIDDLE + x + width / 2, MIDDLE + y + height / 2, Math.hypot(width, height) / 2 + 2);
    stamp(world, pattern, MIDDLE + x, MIDDLE + y);
    Object.assign(siege, { nextLaunch: world.tick + gap * 60, recent: [] });
    effects.sound('launch');
  });

  game.addSystem('tick', function hitCabin() {
    if (world.tick < siege.safeUntil || creaturesNear(world, MIDDLE, MIDDLE, CABIN_REACH).length === 0)
      return;
    knockOut(world, MIDDLE, MIDDLE, ROOF_FALL);
    siege.safeUntil = world.tick + TICKS_SAFE_AFTER_A_HIT;
    siege.hearts--;
    effects.burst(MIDDLE, MIDDLE, { shape: 'circle', tint: 0xffffff, scale: 5 });
    effects.burst(MIDDLE, MIDDLE, { shape: 'square', tint: 0x9c4b3c, scale: 2.5, angle: 30 });
    effects.shake(siege.hearts > 0 ? 0.5 : 1);
    effects.sound(siege.hearts > 0 ? 'hurt' : 'lose');
    if (siege.hearts > 0) effects.banner('The cabin is hit!');
    else score.end(`The cabin fell in wave ${siege.wave + 1}.`);
  });

  game.addSystem('judge', function endWave() {
    siege.recent = [fingerprint(world), ...siege.recent.slice(0, CALM_PERIOD)];
    if (siege.launched < WAVES[siege.wave].attackers.length || siege.recent[0] !== siege.recent[CALM_PERIOD])
      return;
    score.add(POINTS_A_HEART * siege.hearts * (siege.wave + 1));
    effects.sound('cheer');
    if (siege.wave === WAVES.length - 1) return score.end('The cabin stands, and the night is quiet!');
    Object.assign(siege, { wave: siege.wave + 1, launched: 0, nextLaunch: world.tick + TICKS_BETWEEN_WAVES });
    announceWave();
  });

  // Nobody can hold out against a gun for ever: a wave that drags on gets faster.
  game.addSystem('judge', function quicken() {
    const speedups = Math.max(0, 1 + Math.floor(overtime() / TICKS_BETWEEN_SPEEDUPS));
    game.setSpeed(WAVES[siege.wave].speed + speedups);
  });
  return { siege, score };
}

/** A number that is all but sure to differ between two fields, whatever order the cells come in. */
function fingerprint(world: World): number {
  const { Position } = world.components;
  let sum = 0;
  for (const cell of allCreatures(world))
    sum += (Position.x[cell] * 1009 + Position.y[cell] + 1) ** 3 % 1_000_003;
  return sum;
}
