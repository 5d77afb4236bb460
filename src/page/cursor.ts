import { findCell } from '../ecs/cells.ts';
import { listOf } from '../interfaces/looks.ts';
import type { LookOf } from '../engine/plugins/registry.ts';
import type { Simulation } from '../engine/state/simulation.ts';
import type { Point } from '../life/cells/cell-set.ts';
import { clamp, contains, type BoardCamera } from '../view/camera.ts';
import type { Marks, ToolLayers } from '../view/frame.ts';
import { nameOfState } from '../view/sprites/state-looks.ts';

/** What the workbench does with the pointer, where it is attached. */
interface Tools {
  /** Whether they have a use for the cell under the pointer. */
  readonly usePointer: boolean;
  /** Whether a click or a tap only asks about a cell. */
  readonly onlyPoint: boolean;
  readonly marks: Marks;
  readonly layers: ToolLayers;
  /** What a press means, unless they leave it to the game. */
  gesture(start: Point, event: PointerEvent): Gesture | undefined;
  /** What they have to say about a cell. */
  explain(cell: Point): string | undefined;
}

/** What a press on the board means, from the moment it goes down until it is let go. */
export interface Gesture {
  move?(pixel: Point): void;
  /** It was let go here. */
  end?(pixel: Point): void;
  /** It is over, whether it was let go, canceled or joined by a second finger. */
  close?(): void;
}

/** The cell that the player points at, with the mouse, a finger or the keyboard. */
export class Cursor {
  readonly #simulation: Simulation;
  readonly #camera: BoardCamera;
  tools: Tools | undefined;
  /** The keyboard's cell cursor, while it is shown. */
  cell: Point | undefined;
  /** Where the pointer or the cell cursor last was, on the board or off it. */
  last: Point = { x: 0, y: 0 };
  #hover: Point | undefined;

  constructor(simulation: Simulation, camera: BoardCamera) {
    this.#simulation = simulation;
    this.#camera = camera;
  }

  get pointed(): Point | undefined {
    return this.cell ?? this.#hover;
  }

  get middle(): Point {
    return { x: Math.floor(this.#camera.center.x), y: Math.floor(this.#camera.center.y) };
  }

  get marks(): Marks {
    const marks = { pointed: this.pointed, cursor: this.cell, ...this.tools?.marks };
    return { ...marks, ghost: marks.ghost ?? this.#gameGhost() };
  }

  isOnBoard(cell: Point): boolean {
    return contains(this.#simulation.board.area, cell);
  }

  stateAt(cell: Point): number {
    return this.isOnBoard(cell) ? this.#simulation.board.stateAt(cell.x, cell.y) : 0;
  }

  /** The nearest place at which something of the given size is on the board. */
  onto({ x, y }: Point, width = 1, height = 1): Point {
    const { area } = this.#simulation.board;
    return {
      x: clamp(x, area.x, area.x + area.width - width),
      y: clamp(y, area.y, area.y + area.height - height),
    };
  }

  /** The pointer is over a cell, or has left the board. */
  point(cell: Point | undefined): void {
    const { click, paint } = this.#simulation.can;
    this.#hover =
      cell && this.isOnBoard(cell) && (click || paint || this.tools?.usePointer) ? cell : undefined;
    this.last = cell ?? this.last;
  }

  /** Shows the cell cursor, by default where it is or else in the middle of the view. */
  show(at = this.cell ?? this.middle): Point {
    return (this.cell = this.last = this.onto(this.#inView(at)));
  }

  /** A view that the game moves takes the cell cursor along, so that Enter never acts out of sight. */
  keepInView(): void {
    if (this.cell) this.cell = this.onto(this.#inView(this.cell));
  }

  move(dx: number, dy: number): Point {
    const { x, y } = this.show();
    const cell = this.show({ x: x + dx, y: y + dy });
    this.#camera.reveal(cell);
    return cell;
  }

  /** Forgets the places that belonged to a board of another shape. */
  putAway(): void {
    this.cell = this.#hover = undefined;
  }

  /** A cell in words, for a screen reader. */
  describe(point: Point): string {
    const { world, registry } = this.#simulation;
    const { creatureLooks, layers } = registry;
    const [cell, state] = [findCell(world, point.x, point.y), this.stateAt(point)];
    const labelsOf = (looks: readonly LookOf[]): string[] =>
      cell === undefined
        ? []
        : looks.flatMap((lookOf) => listOf(lookOf(cell)).flatMap(({ label }) => label ?? []));
    const content = (state > 0 && labelsOf(creatureLooks).at(-1)) || nameOfState(this.#simulation, state);
    const reason = this.tools?.explain(point);
    return `${point.x}, ${point.y}: ${[content, ...labelsOf([...layers.under, ...layers.over])].join(', ')}.${reason ? ` ${reason}.` : ''}`;
  }

  /** Where the game has the camera, which then cannot pan to a cell, this is the nearest one whose center is in view. */
  #inView(cell: Point): Point {
    if (!this.#simulation.registry.follow) return cell;
    const { center, width, height, scale } = this.#camera;
    const within = (at: number, middle: number, half: number): number =>
      clamp(at, Math.round(middle - half), Math.round(middle + half) - 1);
    return {
      x: within(cell.x, center.x, width / scale / 2),
      y: within(cell.y, center.y, height / scale / 2),
    };
  }

  /** A game may have a pattern follow the pointer. These are the cells that it would cover, wrapped as the board wraps. */
  #gameGhost(): Marks['ghost'] {
    const { registry, world, play } = this.#simulation;
    const { pointed } = this;
    const pattern = pointed && play.result === null ? registry.ghost?.() : undefined;
    if (!pointed || !pattern) return undefined;
    const cells = pattern.held
      .rows(pattern.bounds ?? undefined)
      .map((x, y) => world.grid.cellAt(pointed.x + x, pointed.y + y));
    return { cells, at: { x: 0, y: 0 } };
  }
}
