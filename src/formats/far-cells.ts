import {
  CellSetBuilder,
  checkPopulation,
  countBits,
  lowestBit,
  type CellSet,
} from '../life/cells/cell-set.ts';
import { checkReach, LARGEST_LEVEL, Quadtree } from '../life/cells/quadtree.ts';
import { EMPTY, SquareStore } from '../life/cells/squares.ts';
import { paint } from '../life/cells/tree-edits.ts';
import { MAX_COORDINATE } from '../life/limits.ts';

/** Collects a file's cells as rows, but puts aside those that lie further out than rows reach. */
export class FarCells extends CellSetBuilder {
  /** Triples of x, y and bits. */
  readonly #far: number[] = [];
  #farPopulation = 0;

  override addBits(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    const reach = Math.max(-x - lowestBit(bits), x + 31 - Math.clz32(bits), Math.abs(y));
    if (reach <= MAX_COORDINATE) return super.addBits(x, y, bits);
    checkReach(reach);
    checkPopulation((this.#farPopulation += countBits(bits)));
    this.#far.push(x, y, bits);
  }

  /** A tree of the cells that `build` gave and of the far ones, or null if there are none of those. */
  treeWith(near: CellSet): Quadtree | null {
    if (this.#far.length === 0) return null;
    checkPopulation(near.population + this.#farPopulation);
    const store = new SquareStore();
    const at = { x: 0, y: 0 };
    const top = paint(store, { root: EMPTY, level: LARGEST_LEVEL }, near.words, at, true);
    return Quadtree.of(store, paint(store, top, this.#far, at, true));
  }
}
