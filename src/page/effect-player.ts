import type { Simulation } from '../engine/state/simulation.ts';
import { inGroup, type Command } from '../session/commands.ts';

/** Plays the effects that systems ask for, and has the button that mutes them. */
export class EffectPlayer {
  readonly #simulation: Simulation;
  /** A site replaces this with one that it keeps between visits. */
  choice = { muted: false };

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    simulation.effects.audience = true;
  }

  /** A game with no sound has no button. */
  get commands(): Command[] {
    const isMuted = (): boolean => this.choice.muted;
    if (!this.#simulation.registry.hasSound) return [];
    return inGroup('More', [
      {
        name: 'mute',
        get label() {
          return isMuted() ? 'Unmute' : 'Mute';
        },
        get icon() {
          return isMuted() ? 'muted' : 'mute';
        },
        keys: ['M'],
        run: () => {
          this.choice.muted = !isMuted();
          return isMuted() ? 'The sound is off.' : 'The sound is on.';
        },
      },
    ]);
  }

  play(): void {
    for (const effect of this.#simulation.effects.waiting.splice(0))
      if (effect.visual || !this.choice.muted) effect.play();
  }

  close(): void {
    this.#simulation.effects.audience = false;
    this.#simulation.effects.waiting.length = 0;
  }
}
