import { guard } from '../engine/plugins/guard.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Effect } from '../interfaces/effects.ts';
import { inGroup, type Command } from '../session/commands.ts';
import type { SceneAudio } from '../view/scene-audio.ts';

/** Of one sound in one frame. More would only be louder. */
const MOST_COPIES = 3;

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

  /** An effect that fails, now or later, does not keep the others from playing. */
  play(audio: Pick<SceneAudio, 'isAllowed' | 'speaker'>, onError: (error: unknown) => void): void {
    const heard: Effect[] = [];
    for (const effect of this.#simulation.effects.waiting.splice(0)) {
      if (!effect.visual) {
        if (this.choice.muted || !audio.isAllowed) continue;
        const copies = heard.filter(({ call }) => call.every((part, i) => part === effect.call[i]));
        if (copies.length >= MOST_COPIES) continue;
        heard.push(effect);
      }
      const blame = guard(effect.plugin, 'an effect', (error) => {
        throw error;
      });
      new Promise((resolve) => resolve(effect.play(audio.speaker))).catch(blame).catch(onError);
    }
  }

  close(): void {
    this.#simulation.effects.audience = false;
    this.#simulation.effects.waiting.length = 0;
  }
}
