// All that is seen and heard. None of it changes the play.
import { addFlourishes, type Game, type Looks } from 'lifefield';
import { columnAt, FADING, FRONT, FULL_CHARGE, HEIGHT, LAUNCH_COST, LIFESPAN, SEATS } from './field.ts';
import type { Player } from './field.ts';
import sprite from './launcher.svg';

export const TINTS = [0xff7a66, 0x5cc0ff];
const [GRAY, GOLD] = [0x9aa7b8, 0xffd23f];
/** ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on. */
const SOUNDS = {
  launch: [0.25, 0.1, 260, 0.01, 0.04, 0.14, 2, 1, 7],
  block: [0.3, 0.1, 130, 0, 0.02, 0.07, 1, 2],
  daze: [0.4, 0, 330, 0, 0.12, 0.25, 2, 1, -5, 0, 0, 0, 0, 0.5],
  goal: [0.45, 0, 440, 0.01, 0.16, 0.25, 1, 1, 0, 0, 220, 0.07],
};

type Show = ReturnType<typeof addFlourishes> & { sound: (name: keyof typeof SOUNDS) => void };

export function lookOf(seat: number, { charge, dazedUntil }: Player, tick: number): Looks {
  const [tint, angle] = [TINTS[seat], 12 * Math.max(0, dazedUntil - tick)];
  return [
    { sprite, tint, scale: 3.4, flip: seat === 1, angle, label: SEATS[seat] },
    { bar: charge / FULL_CHARGE, tint: charge < LAUNCH_COST ? GRAY : GOLD, scale: 3, offset: { y: 2 } },
    tick < 180 && { text: SEATS[seat], tint, scale: 2, offset: { y: -3 } },
  ];
}

export function addShow(game: Game, players: Player[], Team: Uint8Array, Age: Uint8Array): Show {
  game.styleBoard({ color: 0x16233a, grid: 0x1d2d48 });
  game.styleCreatures((cell) => ({
    tint: TINTS[Team[cell] - 1] ?? GRAY,
    alpha: Math.min(1, 0.2 + (LIFESPAN - Age[cell]) / FADING),
    scale: 1.15,
  }));
  game.onDraw((draw) => {
    for (const [seat, tint] of TINTS.entries()) {
      draw({ text: players[seat].goals, tint, alpha: 0.5, scale: 5 }, columnAt(seat, 14.5), 2.5);
      for (let y = 0; y < HEIGHT; y++) {
        draw({ shape: 'square', tint, scale: 0.8, depth: -1 }, columnAt(seat, 0), y);
        draw({ shape: 'circle', tint, scale: 0.25, alpha: 0.5 }, columnAt(seat, FRONT + 1.5), y);
      }
    }
  });
  return {
    ...addFlourishes(game),
    sound: game.addEffect(async (name) => (await import('zzfx')).zzfx(...SOUNDS[name])),
  };
}
