import binary from 'virtual:tile-kernel';
import { CellSet } from '../cells/cell-set.ts';
import type { Rule } from '../rules/rule.ts';
import { joinPieces, moduleOf, startKernel, type RuleExports } from './start-kernel.ts';

/** What src/life/evolve/tile-kernel/index.ts exports. The board's top-left cell is (0, 0). */
interface KernelExports extends RuleExports {
  readonly BUFFER_WORDS: { readonly value: number };
  readonly useStates: (states: number) => void;
  readonly setState: (x: number, y: number, state: number) => void;
  readonly stateAt: (x: number, y: number) => number;
  readonly runSingly: (generations: number, visits: number) => void;
  readonly setBoard: (edges: number, width: number, height: number) => void;
  readonly addWords: (count: number, dx: number, dy: number) => void;
  readonly sendWords: (dx: number, dy: number) => void;
  readonly run: (steps: number, generationsPerStep: number, visits: number) => void;
  readonly generations: () => number;
  readonly population: () => number;
  readonly tiles: () => number;
}

/** The kernel's functions, and the way for cells to get in and out. */
export interface Kernel extends KernelExports {
  /** Adds cells, moved by (dx, dy). This must come before the first run. */
  write(cells: CellSet, dx: number, dy: number): void;
  /** The live cells, moved by (dx, dy). */
  read(dx: number, dy: number): CellSet;
}

/** What the kernel asks of its caller: see tile-kernel/host.ts. */
export interface KernelHost {
  columnPast(x: number, y: number): number;
  rowPast(x: number, y: number): number;
  outOfMemory(): never;
  outOfCoordinates(): never;
}

/** Whether this browser or runtime has WebAssembly SIMD, which `evolve` and `identify` need. */
export function canFastForward(): boolean {
  return moduleOf(binary) !== null;
}

/** A tile kernel for a rule, from some generation on. */
export function loadKernel(rule: Rule, generation: number, megabytes: number, caller: KernelHost): Kernel {
  const pieces: Int32Array[] = [];
  const takeWords = (count: number): unknown => pieces.push(buffer().slice(0, 3 * count));
  const { exports, memory } = startKernel<KernelExports>(
    binary,
    { rule, generation, megabytes },
    { ...caller, takeWords },
  );
  exports.useStates(rule.states);
  const bufferLength = 3 * exports.BUFFER_WORDS.value;
  // Growing the memory detaches every view of it, so none is kept.
  const buffer = (): Int32Array => new Int32Array(memory.buffer, exports.BUFFER.value, bufferLength);

  return {
    ...exports,
    write(cells, dx, dy) {
      const { words } = cells;
      for (let at = 0; at < words.length; at += bufferLength) {
        const piece = words.subarray(at, at + bufferLength);
        buffer().set(piece);
        exports.addWords(piece.length / 3, dx, dy);
      }
      if (cells.states) cells.forEach((x, y, state) => state > 1 && exports.setState(x + dx, y + dy, state));
    },
    read(dx, dy) {
      exports.sendWords(dx, dy);
      const cells = new CellSet(joinPieces(pieces));
      return rule.states > 2 ? cells.withStates((x, y) => exports.stateAt(x - dx, y - dy)) : cells;
    },
  };
}
