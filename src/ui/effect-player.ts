import { inGroup, type Command } from '../engine/controls/commands.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Host } from './host.ts';

/** Plays the effects that systems ask for, and has the button that mutes them. */
export class EffectPlayer {
  readonly #simulation: Simulation;
  /** The host keeps the choice between visits. */
  readonly #choice: { muted: boolean };

  constructor(simulation: Simulation, host: Host | undefined) {
    this.#simulation = simulation;
    this.#choice = host ?? { muted: false };
    simulation.effects.audience = true;
  }

  get muted(): boolean {
    return this.#choice.muted;
  }

  /** A game with no sound has no button. */
  get commands(): Command[] {
    const choice = this.#choice;
    if (!this.#simulation.registry.hasSound) return [];
    return inGroup('More', [
      {
        name: 'mute',
        get label() {
          return choice.muted ? 'Unmute' : 'Mute';
        },
        get icon() {
          return choice.muted ? 'muted' : 'mute';
        },
        keys: ['M'],
        run() {
          choice.muted = !choice.muted;
          return choice.muted ? 'The sound is off.' : 'The sound is on.';
        },
      },
    ]);
  }

  play(): void {
    for (const effect of this.#simulation.effects.waiting.splice(0))
      if (effect.visual || !this.muted) effect.play();
  }

  close(): void {
    this.#simulation.effects.audience = false;
    this.#simulation.effects.waiting.length = 0;
  }
}
