import type Phaser from 'phaser';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Speaker } from './speaker.ts';

/** Has all that is played through Phaser follow Pause and Mute, and knows whether the browser allows any sound yet. */
export class SceneAudio {
  speaker: Speaker | undefined;
  readonly #manager: Phaser.Game['sound'];
  /** The sounds that a pause has stopped, while it lasts. Any that a plugin paused itself are not among them. */
  #held: Phaser.Sound.BaseSound[] | undefined;

  constructor(manager: Phaser.Game['sound']) {
    this.#manager = manager;
  }

  /** The click or key that allows audio counts at once, though the audio takes a moment to start. */
  get isAllowed(): boolean {
    const manager = this.#manager;
    return (
      navigator.userActivation?.hasBeenActive || ('context' in manager && manager.context.state === 'running')
    );
  }

  async loadSpeaker(signal: AbortSignal, onError: (error: unknown) => void): Promise<void> {
    const { Speaker } = await import('./speaker.ts');
    if ('context' in this.#manager && !signal.aborted)
      this.speaker = new Speaker(this.#manager, signal, onError);
  }

  update({ registry, effects }: Simulation, paused: boolean, muted: boolean): void {
    const manager = this.#manager;
    if (manager.mute !== muted) manager.mute = muted;
    // The manager of a game with no audio lacks `getAllPlaying`.
    if (paused) this.#held ??= manager.getAllPlaying?.().filter((sound) => sound.pause());
    else {
      for (const sound of this.#held ?? []) if (!sound.pendingRemove) sound.resume();
      this.#held = undefined;
    }
    this.speaker?.update(registry.sounds, (url) => effects.loops.get(url), !paused && this.isAllowed);
  }
}
