import { packOccupied } from '../ecs/storage/packing.ts';
import { pluginCommands, type Command } from '../engine/controls/commands.ts';
import type { Declarations } from '../engine/plugins/registry.ts';
import type { Clock, Display, Notice, RunOptions } from '../engine/controls/display.ts';
import type { EnvironmentDriver } from '../engine/driver.ts';
import type { Environment } from '../engine/environment.ts';
import { IllegalMove, messageOf, PluginError } from '../engine/errors.ts';
import type { ChangeKind } from '../engine/state/history.ts';
import type { Save } from '../engine/saves/read.ts';
import type { BoardView } from '../view/board-view.ts';
import { Viewport } from '../view/camera.ts';
import { About } from './panels/about.ts';
import { listenToPaste } from './editing/clipboard.ts';
import { ownCommands } from './commands/table.ts';
import { discard, el } from './dom.ts';
import { Editor } from './editing/editor.ts';
import { downloadRle, listenToFiles } from './files/files.ts';
import { listenToKeys } from './input/keyboard.ts';
import { Layout } from './panels/layout.ts';
import { Messages } from './messages.ts';
import { listenToPointer } from './input/pointer.ts';
import { Population } from './panels/population.ts';
import { Tasks } from './tasks.ts';

/** What the app adds to a playfield: all that needs the address or storage, which the library leaves alone. */
export interface Host {
  commands(playfield: Playfield): Command[];
  changed(kind: ChangeKind | 'rewind'): void;
  settingsChanged(): void;
  saveOpened(): void;
  /** Returns true if the save is for another game, which the app then opens. */
  takeSave(save: Save): boolean;
}

/** The display in a page: the board, and the controls around it. */
export class Playfield implements Display {
  readonly driver: EnvironmentDriver;
  readonly environment: Environment;
  readonly host: Host | undefined;
  /** Whether it fills the window, and is not embedded in someone else's page. */
  readonly ownsPage: boolean;
  readonly root: HTMLElement;
  readonly board = el('div', {
    class: 'lf-board',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Board. Press Enter for the cell cursor, or H for help.',
  });
  readonly fileInput = el('input', { type: 'file', hidden: true, 'data-testid': 'open-file' });
  readonly viewport = new Viewport();
  readonly editor: Editor;
  readonly messages = new Messages(() => this.focusBoard());
  readonly about = new About();
  readonly population = new Population();
  readonly tasks = new Tasks();
  /** Phaser is large, so it loads after the controls are up. */
  readonly view: Promise<BoardView>;
  /** The engine's, the page's and the app's commands. */
  readonly ownCommands: readonly Command[];
  lens = false;

  readonly #closing = new AbortController();
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #resizing: ResizeObserver;
  readonly #layout: Layout;
  #readyView: BoardView | undefined;
  #declarations: Declarations;
  #gameCommands: Command[];
  #lastDrawingError = '';

  constructor(driver: EnvironmentDriver, { parent }: RunOptions, host?: Host) {
    this.driver = driver;
    this.environment = driver.environment;
    this.host = host;
    this.ownsPage = !parent;
    this.root = parent ? el('div', { class: 'lifefield' }) : el('main', { class: 'lifefield lf-page' });
    this.editor = new Editor(driver, this.viewport);
    this.#declarations = this.environment.declarations;
    this.#gameCommands = pluginCommands(driver);
    this.ownCommands = ownCommands(
      this,
      this.#gameCommands.flatMap(({ keys }) => keys),
    );
    this.#layout = new Layout(this, this.#gameCommands);
    (parent ?? document.body).append(this.root);

    this.#resizing = new ResizeObserver(([{ contentRect }]) => {
      this.viewport.resize(contentRect.width, contentRect.height);
      this.drawBoard();
    });
    this.#resizing.observe(this.board);
    this.viewport.resize(this.board.clientWidth, this.board.clientHeight);
    this.fit();
    this.population.note(this.environment);
    for (const listen of [listenToKeys, listenToPointer, listenToPaste, listenToFiles]) listen(this);
    this.view = this.#loadView();
    this.view.catch((error: unknown) =>
      this.tell({ text: `The board cannot be drawn: ${messageOf(error)}`, error }),
    );
  }

  /** Frames begin once the board can be drawn, so that nobody misses the first generations. */
  readonly clock: Clock = {
    now: () => performance.now(),
    start: (frame) => {
      let request = 0;
      const loop = (): void => {
        if (this.signal.aborted) return;
        request = requestAnimationFrame(loop);
        frame();
      };
      const begin = (): void => {
        this.driver.pace.restart(performance.now());
        loop();
      };
      this.view.then(begin, begin);
      queueMicrotask(() => this.draw());
      return () => cancelAnimationFrame(request);
    },
  };

  /** Aborts when the playfield closes. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  get prefersStill(): boolean {
    return this.#stillness.matches;
  }

  /** The whole table. */
  get commands(): readonly Command[] {
    return [...this.#gameCommands, ...this.ownCommands];
  }

  get dialog(): HTMLDialogElement | null {
    return this.root.querySelector('dialog[open]');
  }

  run(command: Command, key?: string): void {
    this.attempt(() => {
      const said = command.run(key);
      if (said) this.messages.announce(said);
    });
    this.#refresh();
  }

  /** Runs a button's command. After a click the focus goes back to the board, so that Space is Play again. */
  press(command: Command, byPointer: boolean): void {
    if (byPointer) this.focusBoard();
    this.run(command);
  }

  /** Does something that may fail, now or later, and tells the player if it does. */
  attempt(action: () => void | Promise<void>): void {
    const report = (error: unknown): void => this.tell({ text: messageOf(error), error });
    try {
      void action()?.catch(report);
    } catch (error) {
      report(error);
    }
  }

  /** Waits for something, and throws if the playfield has closed meanwhile, so that what follows does not go ahead. */
  async whileOpen<Value>(pending: Promise<Value>): Promise<Value> {
    const value = await pending;
    this.signal.throwIfAborted();
    return value;
  }

  focusBoard(): void {
    this.board.focus({ preventScroll: true, focusVisible: false });
  }

  fit(): void {
    const { world } = this.environment;
    this.viewport.fit(world, packOccupied(world).bounds);
  }

  draw(): void {
    this.#refresh();
    this.drawBoard();
  }

  drawBoard(): void {
    const { environment, viewport, editor, lens, driver } = this;
    const motion = this.prefersStill
      ? undefined
      : { now: performance.now(), period: driver.simulationPeriod };
    this.#guardDrawing(() =>
      this.#readyView?.draw({ environment, viewport, marks: { ...editor.marks, lens }, motion }),
    );
  }

  tell({ text, error, overflow }: Notice): void {
    if (error instanceof PluginError) console.error(error.message, error.cause ?? '');
    if (this.signal.aborted) return;
    if (overflow)
      this.messages.warn(text, {
        label: 'Download it',
        run: () => this.attempt(() => downloadRle(this, overflow)),
      });
    else if (error && !(error instanceof IllegalMove)) this.messages.warn(text);
    else this.messages.inform(text);
  }

  changed(kind: ChangeKind | 'rewind', replaced: boolean): void {
    const { environment } = this;
    if (kind !== 'generation') this.messages.moveOn();
    if (replaced) this.population.forget();
    this.population.note(environment);
    this.#followWorld();
    // A restart goes back to the same pattern, which keeps its name and its place in the view.
    if (replaced && !(kind === 'deal' && environment.edited)) {
      this.about.show(undefined);
      this.editor.deselect();
      if (kind === 'board' || environment.edges === 'none') this.fit();
    }
    this.host?.changed(kind);
  }

  close(): void {
    this.#closing.abort();
    this.#resizing.disconnect();
    this.tasks.current?.end();
    this.population.destroy();
    this.dialog?.close();
    this.#readyView?.destroy();
    this.#readyView = undefined;
    discard(this.root);
  }

  async #loadView(): Promise<BoardView> {
    const { BoardView } = await this.whileOpen(import('../view/board-view.ts'));
    const view = new BoardView(this.board, this.#declarations.sceneHooks.length > 0, (error) =>
      this.#failDrawing(error),
    );
    await view.ready;
    if (this.signal.aborted) view.destroy();
    else this.#readyView = view;
    return view;
  }

  #refresh(): void {
    if (this.signal.aborted) return;
    this.#guardDrawing(() => {
      this.#followWorld();
      this.#layout.refresh();
    });
  }

  /** A new world has another shape, and its plugins have declared everything again. */
  #followWorld(): void {
    if (this.#declarations === this.environment.declarations) return;
    this.#declarations = this.environment.declarations;
    this.#gameCommands = pluginCommands(this.driver);
    this.editor.putAway();
    this.fit();
    this.#layout.replaceGamePanel(this.#gameCommands);
  }

  #guardDrawing(draw: () => void): void {
    try {
      draw();
    } catch (error) {
      this.#failDrawing(error);
    }
  }

  /** A plugin's broken look or status line fails in every frame, and is reported once. */
  #failDrawing(error: unknown): void {
    if (messageOf(error) !== this.#lastDrawingError) this.driver.fail(error);
    this.#lastDrawingError = messageOf(error);
  }
}
