import type { BoardLook } from '../interfaces/looks.ts';
import { messageOf } from '../life/arguments.ts';
import type { Change, Clock } from '../session/display.ts';
import type { Runner } from '../session/runner.ts';
import type { BoardView } from '../view/board-view.ts';
import type { BoardCamera } from '../view/camera.ts';
import type { Cursor } from './cursor.ts';
import type { EffectPlayer } from './effect-player.ts';
import { isPausedGame } from './pausing.ts';
import type { Skin } from './skin.ts';
import type { Surface } from './surface.ts';

interface Needs {
  readonly runner: Runner;
  readonly surface: Surface;
  readonly camera: BoardCamera;
  readonly cursor: Cursor;
  readonly effects: EffectPlayer;
  readonly skin: Skin;
  /** Hears of a failure in drawing, such as a plugin's broken look. */
  readonly onError: (error: unknown) => void;
}

/** Life that spans fewer pixels than this, and has tiny cells, cannot be made out. */
const FAINT_PIXELS = 40;

/** Keeps the picture of the board up to date. */
export class BoardPicture {
  /** Phaser is large, so it loads after the controls are up. */
  readonly view: Promise<BoardView>;
  readonly #needs: Needs;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #resizing = new ResizeObserver(([{ contentRect }]) => {
    this.#needs.camera.resize(contentRect.width, contentRect.height, this.#isAiming);
    this.draw();
  });
  #loaded: BoardView | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#resizing.observe(needs.surface.board);
    // A hidden tab gets no more frames, and its music must stop.
    document.addEventListener('visibilitychange', () => this.draw(), { signal: needs.surface.signal });
    this.view = this.#load();
    this.view.catch((cause: unknown) =>
      needs.onError(new Error(`The board cannot be drawn: ${messageOf(cause)}`, { cause })),
    );
  }

  /** Frames begin once the board can be drawn, so that nobody misses the first generations. */
  readonly clock: Clock = {
    now: () => performance.now(),
    start: (frame) => {
      let request = 0;
      const loop = (): void => {
        if (this.#needs.surface.signal.aborted) return;
        request = requestAnimationFrame(loop);
        frame();
      };
      const begin = (): void => {
        this.#needs.runner.clockwork.restart(performance.now());
        loop();
      };
      this.view.then(begin, begin);
      return () => cancelAnimationFrame(request);
    },
  };

  get boardLook(): BoardLook {
    const { skin, runner } = this.#needs;
    return { ...skin.board.usual, ...runner.simulation.registry.boardLook, ...skin.board.chosen };
  }

  get prefersStill(): boolean {
    return this.#stillness.matches;
  }

  /** A hint can take room from the board, which must not move under a stamp that is being aimed. */
  get #isAiming(): boolean {
    const { pointed, tools } = this.#needs.cursor;
    return Boolean(pointed && tools?.marks.ghost);
  }

  /** Brings the whole board into view, or all the life on an unbounded one. */
  fit(): void {
    const { runner, surface, camera } = this.#needs;
    const { world, board } = runner.simulation;
    // Before the first frame, the observer has not yet told the camera its size.
    if (!this.#loaded) camera.resize(surface.board.clientWidth, surface.board.clientHeight);
    camera.fit(world, board.cells.bounds);
  }

  /** Keeps the board in sight through a change. The view stays where the player put it, unless that shows nothing. */
  keepInSight({ kind, replaced, left }: Change): void {
    const { runner, camera } = this.#needs;
    const { world, board, provenance } = runner.simulation;
    const jumpedBack = world.grid.endless && left && left.generation > world.generation + 1;
    if (!replaced && !jumpedBack) return;
    const { cells } = board;
    const { width = 0, height = 0 } = cells.bounds ?? {};
    const isFaint = world.grid.endless && Math.max(width, height, 20) * camera.scale < FAINT_PIXELS;
    const isLost = (): boolean =>
      cells.population > 0 && (isFaint || cells.clip(camera.visible(world)).population === 0);
    const another = left?.board !== provenance.board && (kind === 'board' || world.grid.endless);
    if (another || camera.fitted || isLost()) this.fit();
  }

  draw(): void {
    const { runner, camera, cursor, effects, onError } = this.#needs;
    const { simulation, running, clockwork } = runner;
    const { boardLook } = this;
    const betweenTicks = running && simulation.play.result === null ? clockwork.betweenTicks : 1;
    const motion = this.prefersStill ? undefined : { now: performance.now(), period: clockwork.period };
    camera.ratio = devicePixelRatio;
    if (!this.#isAiming) camera.refit();
    try {
      if (!this.#loaded) return;
      const paused = isPausedGame(runner) || document.hidden;
      this.#loaded.pause(paused);
      this.#loaded.draw({
        simulation,
        camera,
        marks: cursor.marks,
        layers: cursor.tools?.layers,
        motion,
        betweenTicks,
        boardLook,
      });
      this.#loaded.audio.update(simulation, paused, effects.choice.muted);
      effects.play(this.#loaded.audio, onError);
    } catch (error) {
      onError(error);
    }
  }

  worldReplaced(): void {
    this.#loaded?.worldReplaced(this.#needs.runner.simulation.registry);
    this.fit();
  }

  close(): void {
    this.#resizing.disconnect();
    this.#loaded?.destroy();
    this.#loaded = undefined;
  }

  async #load(): Promise<BoardView> {
    const { runner, surface, onError } = this.#needs;
    const { BoardView } = await surface.load(import('../view/board-view.ts'));
    // Each is just inside where the page itself listens, so that Phaser hears a key before a command has taken it.
    const keyTarget = surface.ownsPage ? document.documentElement : surface.board;
    const view = new BoardView(surface.board, keyTarget, runner.simulation.registry, onError);
    await view.ready;
    if (surface.signal.aborted) view.destroy();
    else this.#loaded = view;
    return view;
  }
}
