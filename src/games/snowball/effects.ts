import { addFlourishes, type Game } from 'lifefield';
import tuneFile from './tune.mp3';

/** ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, and so on. */
const SOUNDS = {
  throw: [0.2, 0.1, 420, 0.02, 0.01, 0.09, 0, 1, 9, 0, 0, 0, 0, 3],
  miss: [0.2, 0.1, 110, 0, 0.01, 0.07, 4, 1],
  hit: [0.5, 0.15, 330, 0, 0.03, 0.12, 1, 1.5, -7, 0, 0, 0, 0, 0.6],
  launch: [0.25, 0, 147, 0.04, 0.08, 0.2, 1, 1, 0, 0, 49, 0.1],
  hurt: [0.8, 0, 98, 0.01, 0.15, 0.35, 2, 1, -1.5, 0, 0, 0, 0, 1.2],
  lose: [0.7, 0, 262, 0.02, 0.6, 0.6, 1, 1, 0, 0, -42, 0.22, 0.22],
  cheer: [0.5, 0, 523, 0.01, 0.28, 0.3, 1, 1, 0, 0, 131, 0.09, 0.09],
};

export interface Effects extends ReturnType<typeof addFlourishes> {
  sound(name: keyof typeof SOUNDS): void;
}

export function addEffects(game: Game): Effects {
  const tune = game.addSound(tuneFile, { loop: true, volume: 0.3 });
  game.addSystem('reset', () => tune());
  return {
    ...addFlourishes(game),
    // ZzFX opens the audio as it loads, so it is loaded by the first sound.
    sound: game.addEffect(async (name) => (await import('zzfx')).zzfx(...SOUNDS[name])),
  };
}
