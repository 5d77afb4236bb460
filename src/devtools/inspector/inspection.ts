// What the inspector shows and does, apart from how it looks.
import { pixelAt } from '../../page/input/pointer.ts';
import type { Page } from '../../page/page.ts';
import { noteOf, recallOf } from '../loop/memory.ts';
import { continueRun, runOf } from '../loop/runs.ts';
import type { TimeTravel } from '../loop/time-travel.ts';
import type { Leaf, Selection } from './nodes.ts';
import { pick } from './picking.ts';

/** How near to an actor a click selects it: the larger of these. */
const REACH = { cells: 0.75, pixels: 12 };
const MIDDLE_BUTTON = 1;

/** All of this outlasts a reload. */
interface View {
  readonly isOpen: boolean;
  readonly clicksSelect: boolean;
  readonly selection?: Selection;
  /** The branches that have been opened or closed. */
  readonly unfolded: Readonly<Record<string, boolean>>;
}

export class Inspection {
  view: View;
  readonly #page: Page;
  readonly #travel: TimeTravel;
  readonly #undos: (() => void)[] = [];

  constructor(page: Page, travel: TimeTravel) {
    [this.#page, this.#travel] = [page, travel];
    this.view = recallOf<View>(page.simulation, 'inspector') ?? {
      isOpen: false,
      clicksSelect: true,
      unfolded: {},
    };
    this.show({});
    // Phaser hears of a press by the last two.
    for (const type of ['pointerdown', 'mousedown', 'touchstart'] as const)
      page.surface.root.addEventListener(type, (event) => this.#onPress(event), {
        capture: true,
        signal: page.surface.signal,
      });
  }

  get isOpen(): boolean {
    return this.view.isOpen;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  toggle(): void {
    this.show({ isOpen: !this.isOpen });
    if (!this.isOpen) this.#page.surface.focusBoard();
  }

  show(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.#page.runner.isInspected = this.isOpen;
    noteOf(this.#page.simulation, 'inspector', this.view);
  }

  /** Gives a value some text, or throws if it cannot hold that. `find` is asked afresh, since going on restores a state. */
  edit(find: () => Leaf | undefined, text: string): void {
    const { runner, simulation } = this.#page;
    if (this.#travel.isBarred) throw new Error(runner.pilot?.refusal);
    find()?.prepare?.(text);
    this.#travel.goOn();
    const leaf = find();
    const write = leaf?.prepare?.(text);
    if (!leaf || !write) throw new Error('That value is gone.');
    if (leaf.isRecord) {
      const records = simulation.records.capture();
      this.#changeRecords(write);
      return void this.#undos.push(() => this.#changeRecords(() => simulation.records.restore(records)));
    }
    const before = simulation.snapshot();
    const isDone = runner.change('edit', () => {
      write();
      // A copy has no past, which is right, since no input leads to it.
      simulation.restore({ ...simulation.snapshot() });
    });
    if (!isDone) return;
    continueRun(simulation, runOf(before));
    this.#undos.push(() => runner.change('board', () => simulation.restore(before)) && runner.pause());
  }

  /** Goes back to just before the latest edit. */
  undo(): void {
    this.#travel.goOn();
    if (!this.#travel.isBarred) this.#undos.pop()?.();
  }

  #changeRecords(change: () => void): void {
    const { runner, simulation } = this.#page;
    change();
    // This drops whatever the game has derived from them.
    simulation.restore(simulation.snapshot());
    runner.announce({ kind: 'edit', replaced: false });
  }

  #onPress(event: MouseEvent | TouchEvent): void {
    const { surface, camera, simulation } = this.#page;
    const { isOpen, clicksSelect, selection } = this.view;
    if (!isOpen || !clicksSelect || !surface.board.contains(event.target as Node)) return;
    if ('button' in event && event.button === MIDDLE_BUTTON) return;
    event.stopPropagation();
    if (!(event instanceof PointerEvent)) return;
    surface.focusBoard();
    const { x, y } = camera.toBoard(pixelAt(surface, camera, event));
    const reach = Math.max(REACH.cells, REACH.pixels / camera.scale);
    this.show({ selection: pick(simulation.world, { x: x - 0.5, y: y - 0.5 }, reach, selection) });
  }
}
