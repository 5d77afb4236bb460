import type { Game } from 'lifefield';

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
const FLAKES = 12;

export interface Effects {
  sound(name: keyof typeof SOUNDS): void;
  /** A burst of snow. */
  puff(x: number, y: number, reach: number, color: number): void;
}

export function addEffects(game: Game): Effects {
  let puff: Effects['puff'] | undefined;
  game.onScene((scene, _camera, layer) => {
    puff = (x, y, reach, color) => {
      for (let i = 0; i < FLAKES; i++) {
        const flake = scene.add.circle(x, y, 8, color).setScale(Math.sqrt(reach) / 28);
        const angle = (2 * Math.PI * i) / FLAKES;
        layer.add(flake);
        scene.tweens.add({
          targets: flake,
          x: x + reach * Math.cos(angle),
          y: y + reach * Math.sin(angle),
          alpha: { value: 0, ease: 'Cubic.easeIn' },
          ease: 'Cubic.easeOut',
          duration: 420,
          onComplete: () => flake.destroy(),
        });
      }
    };
  });
  return {
    // ZzFX opens the audio as it loads, so it is loaded by the first sound.
    sound: game.addEffect(async (name) => (await import('zzfx')).zzfx(...SOUNDS[name])),
    puff: game.addEffect((...where) => puff?.(...where), { visual: true }),
  };
}
