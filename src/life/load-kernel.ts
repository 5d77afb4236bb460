import binary from 'virtual:kernel';

/** The most memory that one stepper may use. */
export const MAX_KERNEL_BYTES = 2 ** 30;

const PAGE_BYTES = 2 ** 16;

/** What src/life/kernel/index.ts exports. The board's top-left cell is (0, 0). */
export interface Kernel {
  setRule(birth: number, survival: number): void;
  setBoard(edges: number, width: number, height: number): void;
  addBits(x: number, y: number, bits: number): void;
  run(steps: number, generationsPerStep: number, visits: number): void;
  generations(): number;
  population(): number;
  goHome(): void;
  tiles(): number;
  tileLeft(tile: number): number;
  tileTop(tile: number): number;
  tileRow(tile: number, y: number): number;
}

/** What the kernel calls when it cannot go on. */
export type KernelFaults = {
  outOfMemory(): never;
  outOfCoordinates(): never;
};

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

/** A kernel with a memory of its own, which the garbage collector frees with it. */
export function loadKernel(faults: KernelFaults): Kernel {
  const module = kernelModule();
  if (!module) {
    throw new Error(
      'Fast-forward needs WebAssembly SIMD, which is missing or turned off in this browser or runtime.',
    );
  }
  const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_KERNEL_BYTES / PAGE_BYTES });
  return new WebAssembly.Instance(module, { host: faults, env: { memory } }).exports as unknown as Kernel;
}
