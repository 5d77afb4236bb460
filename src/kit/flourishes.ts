// Numbers that float up, bursts, a shake and a banner. They are effects, so they are no part of the state.
import type { Camera, Game, Look, Looks, View } from '../api.ts';

export interface Flourishes {
  /** Has some words or a number float up from a place. */
  text(x: number, y: number, words: string | number): void;
  /** Scatters small copies of a look from a place. The look's `scale` is the size of the burst. */
  burst(x: number, y: number, look: Looks): void;
  /** Shakes the view, by `amount` cells at first. */
  shake(amount: number): void;
  /** Shows some words across the view for a moment, in place of any banner before. */
  banner(words: string): void;
}

type Scene = Parameters<Parameters<Game['onScene']>[0]>[0];
type Draw = (look: Looks, x: number, y: number) => void;
/** Draws a text or a burst, of whose time the share `age` has passed. `moved` is the share of its way. */
type Spark = (draw: Draw, view: View, age: number, moved: number) => void;

const SECONDS = { text: 0.9, burst: 0.5, shake: 0.35, banner: 2.2 };
/** Of texts, and of bursts. A new one takes the place of the oldest. */
const MOST_AT_ONCE = 60;
const PIECES = 10;
/** No frame runs more ticks than this. */
const JUMP = 40;
const ON_TOP = 1e9;

/** The show that is on. A move may ask for a flourish and then deal a board of another size, which has its own. */
const shows = new WeakMap<object, Show>();

/** Gives a game its flourishes. Call it in `setup`. Without a page, they do nothing. */
export function addFlourishes(game: Game): Flourishes {
  let own: Show | undefined;
  /** A banner from before there was a scene, as in the first deal. */
  let early: string | undefined;
  game.onScene((scene, camera) => {
    shows.set(game.environment, (own = new Show(scene, camera)));
    // A game that has been loaded since is past that banner.
    if (early !== undefined && game.world.tick + game.world.generation === 0) own.open(early);
    return () => own?.close();
  });
  game.onDraw((draw, view) => own?.draw(draw, view, game.world.tick));
  const effect = <Args extends unknown[]>(
    play: (show: Show, ...args: Args) => void,
  ): ((...args: Args) => void) =>
    game.addEffect(
      (...args: Args) => {
        const show = shows.get(game.environment);
        if (show) play(show, ...args);
      },
      { visual: true },
    );
  const banner = effect((show, words: string) => show.banner(words));
  return {
    text: effect((show, x, y, words) => show.add('text', floating(x, y, words))),
    burst: effect((show, x, y, look) => show.add('burst', scattering(x, y, look))),
    shake: effect((show, amount) => show.shake(amount)),
    banner(words) {
      if (!own) early = words;
      banner(words);
    },
  };
}

function floating(x: number, y: number, text: string | number): Spark {
  return (draw, { cellSize }, age, moved) => {
    const scale = Math.max(0.7, 20 / cellSize);
    draw({ text, scale, alpha: fading(age), depth: ON_TOP }, x, y - scale * (0.5 + 1.5 * moved));
  };
}

function scattering(x: number, y: number, looks: Looks): Spark {
  const kinds = [looks].flat().filter((look): look is Look => Boolean(look));
  // Outside a game's code, this is the page's own chance.
  const pieces = Array.from({ length: kinds.length > 0 ? PIECES : 0 }, (_, i) => ({
    look: kinds[i % kinds.length],
    turn: (2 * Math.PI * (i + Math.random())) / PIECES,
    reach: 0.8 + Math.random(),
  }));
  return (draw, { cellSize }, age, moved) => {
    for (const { look, turn, reach } of pieces) {
      const size = (look.scale ?? 1) * Math.max(1, 12 / cellSize);
      const [alpha, away] = [(look.alpha ?? 1) * fading(age), size * reach * moved];
      const piece = { depth: ON_TOP - 1, ...look, scale: 0.35 * size, alpha };
      draw(piece, x + away * Math.cos(turn), y + away * Math.sin(turn));
    }
  };
}

function fading(age: number): number {
  return Math.max(0, Math.min(1, 2.5 * (1 - age)));
}

/** All the flourishes that are under way in a scene. */
class Show {
  readonly #scene: Scene;
  readonly #camera: Camera;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #sparks: Record<'text' | 'burst', { spark: Spark; since: number }[]> = { text: [], burst: [] };
  /** In seconds of the scene's time, which stands still during a pause. */
  #now = 0;
  #tick: number | undefined;
  #opening: string | undefined;
  #shake: { amount: number; since: number } | undefined;
  #banner:
    { words: string; since: number; text?: ReturnType<Scene['add']['text']>; fits?: string } | undefined;
  readonly #pass = (_time: number, delta: number): number => (this.#now += delta / 1000);

  constructor(scene: Scene, camera: Camera) {
    this.#scene = scene;
    this.#camera = camera;
    scene.events.on('update', this.#pass);
  }

  add(kind: 'text' | 'burst', spark: Spark): void {
    if (this.#sparks[kind].push({ spark, since: this.#now }) > MOST_AT_ONCE) this.#sparks[kind].shift();
  }

  shake(amount: number): void {
    if (amount > this.#shaking && !this.#stillness.matches) this.#shake = { amount, since: this.#now };
  }

  banner(words: string): void {
    this.#banner = { text: this.#banner?.text, words: String(words), since: this.#now };
    this.#opening = undefined;
  }

  /** Shows the first deal's banner. A title card may cover it, so its time begins again at the first tick. */
  open(words: string): void {
    this.banner(words);
    this.#opening = words;
  }

  draw(draw: Draw, view: View, tick: number): void {
    if (this.#opening !== undefined && tick > 0 && tick <= JUMP) this.banner(this.#opening);
    // After a load or a seek, all that is showing belongs to another moment. A deal goes back to 0, and keeps its flourishes.
    if (tick > JUMP && Math.abs(tick - (this.#tick ?? tick)) > JUMP) this.#now += SECONDS.banner;
    this.#tick = tick;
    for (const kind of ['burst', 'text'] as const) {
      const sparks = this.#sparks[kind];
      while (sparks.length > 0 && this.#now - sparks[0].since >= SECONDS[kind]) sparks.shift();
      for (const { spark, since } of sparks) {
        const age = (this.#now - since) / SECONDS[kind];
        spark(draw, view, age, this.#stillness.matches ? 0.5 : 1 - (1 - age) ** 3);
      }
    }
    this.#drawShake();
    this.#drawBanner(this.#camera.cellSize / view.cellSize);
  }

  close(): void {
    this.#scene.events.off('update', this.#pass);
    this.#banner?.text?.destroy();
    if (this.#shake) this.#scene.cameras.main?.setScroll(0, 0);
  }

  /** What is left of the shake, in cells. */
  get #shaking(): number {
    const left = this.#shake ? 1 - (this.#now - this.#shake.since) / SECONDS.shake : 0;
    return this.#shake && left > 0 ? this.#shake.amount * left : 0;
  }

  #drawShake(): void {
    if (!this.#shake) return;
    const { scale, cameras } = this.#scene;
    const pixels = Math.min(this.#shaking * this.#camera.cellSize, Math.min(scale.width, scale.height) / 25);
    // Whole pixels keep text crisp and tiles joined.
    cameras.main.setScroll(
      ...([83, 107].map((rate) => Math.round(pixels * Math.cos(rate * this.#now))) as [number, number]),
    );
    if (pixels === 0) this.#shake = undefined;
  }

  /** `ratio` is the scene's pixels in one of the page's. */
  #drawBanner(ratio: number): void {
    const banner = this.#banner;
    if (!banner) return;
    const { width, height } = this.#scene.scale;
    const text = (banner.text ??= this.#scene.add.text(0, 0, '').setScrollFactor(0));
    if (banner.fits !== `${width} ${height}`) {
      banner.fits = `${width} ${height}`;
      const size = Math.round(Math.min(width / 15, height / 12, 56 * ratio));
      text
        .setText(banner.words)
        .setPadding(size >> 2)
        .setStyle({
          font: `bold ${size}px system-ui,sans-serif`,
          align: 'center',
          stroke: '#10202f',
          strokeThickness: size / 5,
          wordWrap: { width: width - 2 * size, useAdvancedWrap: true },
        });
      // Statuses lie along the top edge, and the player is usually in the middle.
      text.setScale(Math.min(1, (0.7 * height) / text.height));
      text.setPosition(Math.round((width - text.displayWidth) / 2), Math.round(0.23 * height));
    }
    const left = SECONDS.banner - (this.#now - banner.since);
    text.setAlpha(left / 0.4);
    if (left > 0) return;
    text.destroy();
    this.#banner = undefined;
  }
}
