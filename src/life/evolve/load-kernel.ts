import binary from 'virtual:kernel';
import { CellSet } from '../cells/cell-set.ts';
import { BLOCKS, type Rule } from '../rules/rule.ts';
import { isLifeLike, stepOf, type Step } from '../rules/step.ts';
import { circuitFor } from './circuit/compile.ts';

/** The most memory that one stepper may use. */
export const MAX_KERNEL_BYTES = 2 ** 30;

const PAGE_BYTES = 2 ** 16;

/** As in tile-kernel/rule.ts. */
const Circuit = { Made: 3, Lookup: 4 };

/** What src/life/evolve/tile-kernel/index.ts exports. The board's top-left cell is (0, 0). */
interface KernelExports {
  readonly BUFFER: { readonly value: number };
  readonly BUFFER_WORDS: { readonly value: number };
  readonly setRule: (birth: number, survival: number) => void;
  readonly useCircuit: (circuit: number) => void;
  readonly setLookups: (even: number, odd: number) => void;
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

let compiled: WebAssembly.Module | null | undefined;

/** Compiles on first use, so that importing the library works where WebAssembly SIMD does not. */
function kernelModule(): WebAssembly.Module | null {
  if (compiled === undefined) {
    const text = atob(binary);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    try {
      compiled = new WebAssembly.Module(bytes);
    } catch {
      // There is no WebAssembly, or no SIMD in it, or the page's security policy forbids it.
      compiled = null;
    }
  }
  return compiled;
}

/** Whether this browser or runtime has WebAssembly SIMD, which `evolve` and `identify` need. */
export function canFastForward(): boolean {
  return kernelModule() !== null;
}

/** A kernel for a rule, from some generation on. It has a memory of its own, which the garbage collector frees with it. */
export function loadKernel(rule: Rule, generation: number, caller: KernelHost): Kernel {
  const module = kernelModule();
  if (!module) {
    throw new Error(
      'Fast-forward needs WebAssembly SIMD, which is missing or turned off in this browser or runtime.',
    );
  }
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_KERNEL_BYTES / PAGE_BYTES });
  const pieces: Int32Array[] = [];
  const steps = [stepOf(rule, generation), stepOf(rule, (generation % 2) + 1)];
  const circuits = isLifeLike(rule) ? [] : steps.map((step) => circuitFor(step, rule.neighborhood, memory));
  const [advanceEven = unused, advanceOdd = unused] = circuits;
  const takeWords = (count: number): unknown => pieces.push(buffer().slice(0, 3 * count));
  const host = { ...caller, advanceEven, advanceOdd, takeWords } as WebAssembly.ModuleImports;
  const exports = new WebAssembly.Instance(module, { host, env: { memory } })
    .exports as unknown as KernelExports;
  if (isLifeLike(rule)) exports.setRule(steps[0].birth, steps[0].survival);
  else if (circuits.every(Boolean)) exports.useCircuit(Circuit.Made);
  else useLookups(exports, memory, steps);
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
      const words = new Int32Array(pieces.reduce((total, piece) => total + piece.length, 0));
      // Every piece but the last fills the buffer.
      for (const [i, piece] of pieces.splice(0).entries()) words.set(piece, i * bufferLength);
      const cells = new CellSet(words);
      return rule.states > 2 ? cells.withStates((x, y) => exports.stateAt(x - dx, y - dy)) : cells;
    },
  };
}

function unused(): void {}

function useLookups(exports: KernelExports, memory: WebAssembly.Memory, [even, odd]: Step[]): void {
  const at = exports.BUFFER.value;
  new Uint8Array(memory.buffer, at).set([...even.table, ...odd.table]);
  exports.setLookups(at, odd === even ? at : at + BLOCKS);
  exports.useCircuit(Circuit.Lookup);
}
