import type Phaser from 'phaser';
import type { Sound } from '../interfaces/effects.ts';
import { PluginError } from '../interfaces/errors.ts';

/** Of one file. Another takes the place of the oldest. */
const MOST_AT_ONCE = 6;

/** Plays the files of `game.addSound` through Phaser. Only a game that has any loads this. */
export class Speaker {
  readonly #manager: Phaser.Sound.WebAudioSoundManager;
  readonly #files: Phaser.Cache.BaseCache;
  readonly #signal: AbortSignal;
  readonly #onError: (error: unknown) => void;
  /** The URLs that have been asked for, and those that have been played in this frame. */
  readonly #fetched = new Set<string>();
  readonly #played = new Set<string>();
  readonly #loops = new Map<string, Phaser.Sound.BaseSound>();

  constructor(
    manager: Phaser.Sound.WebAudioSoundManager,
    signal: AbortSignal,
    onError: (error: unknown) => void,
  ) {
    this.#manager = manager;
    this.#files = manager.game.cache.audio;
    this.#signal = signal;
    this.#onError = onError;
  }

  /** Call it in each frame. It loads what is new, and has each loop that `isOn` playing, once it `mayBegin`. */
  update(sounds: readonly Sound[], isOn: (url: string) => boolean | undefined, mayBegin: boolean): void {
    const { context, gameLostFocus } = this.#manager;
    const wanted = sounds.filter(({ loop, url }) => loop && isOn(url));
    this.#played.clear();
    // Phaser waits for a key, a click or a touch, but a gamepad's button can allow audio too.
    if (mayBegin && context.state === 'suspended' && !gameLostFocus) context.resume().catch(() => {});
    for (const sound of sounds) if (!this.#fetched.has(sound.url)) void this.#load(sound);
    for (const [url, loop] of this.#loops) {
      if (wanted.some((sound) => sound.url === url)) continue;
      loop.destroy();
      this.#loops.delete(url);
    }
    for (const { url, volume } of wanted) {
      if (!mayBegin || this.#loops.has(url) || !this.#files.has(url)) continue;
      const loop = this.#manager.add(url, { volume, loop: true });
      this.#loops.set(url, loop);
      loop.play();
    }
  }

  /** A sound that cannot be heard now is dropped, since it would be out of place later. */
  play(sound: Sound): void {
    const { url, volume } = sound;
    const isAway = this.#manager.gameLostFocus && this.#manager.context.state !== 'running';
    if (isAway || this.#played.has(url) || !this.#files.has(url)) return;
    this.#played.add(url);
    this.#copiesOf(sound).at(-MOST_AT_ONCE)?.destroy();
    this.#manager.play(url, { volume });
  }

  stop(sound: Sound): void {
    this.#played.delete(sound.url);
    for (const copy of this.#copiesOf(sound)) copy.destroy();
  }

  #copiesOf({ url }: Sound): Phaser.Sound.BaseSound[] {
    return this.#manager.getAll(url).filter((each) => !each.pendingRemove && each !== this.#loops.get(url));
  }

  /** Phaser's own loader would tell only the console of a file that it cannot decode. */
  async #load({ url, plugin }: Sound): Promise<void> {
    this.#fetched.add(url);
    let step = 'loaded';
    try {
      const response = await fetch(url, { signal: this.#signal });
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
      const bytes = await response.arrayBuffer();
      step = 'decoded';
      this.#files.add(url, await this.#manager.context.decodeAudioData(bytes));
    } catch (cause) {
      const problem = `The plugin "${plugin}" failed: its sound "${url.slice(0, 60)}" could not be ${step}.`;
      if (!this.#signal.aborted) this.#onError(new PluginError(problem, { cause }));
    }
  }
}
