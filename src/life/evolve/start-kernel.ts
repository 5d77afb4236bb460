// What the two kernels have in common: how one is compiled, and how it is given a rule.
import { BLOCKS, type Rule } from '../rules/rule.ts';
import { countsAsLife, stepOf, type Step } from '../rules/step.ts';
import { circuitFor } from './circuit/compile.ts';

export const MEGABYTE = 2 ** 20;

/** The memory that a run may use unless it is given a budget, in megabytes. */
export const DEFAULT_MEMORY = 1024;

const PAGE_BYTES = 2 ** 16;

/** As in tile-kernel/rule.ts. */
const Circuit = { Made: 1, Lookup: 2 };

export interface RuleExports {
  readonly BUFFER: { readonly value: number };
  readonly useCircuit: (circuit: number) => void;
  readonly setLookups: (even: number, odd: number) => void;
}

const compiled = new Map<string, WebAssembly.Module | null>();

/** Compiles on first use, so that importing the library works where WebAssembly SIMD does not. */
export function moduleOf(binary: string): WebAssembly.Module | null {
  if (!compiled.has(binary)) {
    const text = atob(binary);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    try {
      compiled.set(binary, new WebAssembly.Module(bytes));
    } catch {
      // There is no WebAssembly, or no SIMD in it, or the page's security policy forbids it.
      compiled.set(binary, null);
    }
  }
  return compiled.get(binary) ?? null;
}

/**
 * A kernel that calls `generation` even, with a memory of its own of at most so many megabytes, which the garbage
 * collector frees with it.
 */
export function startKernel<Exports extends RuleExports>(
  binary: string,
  { rule, generation, megabytes }: { rule: Rule; generation: number; megabytes: number },
  caller: object,
): { exports: Exports; memory: WebAssembly.Memory } {
  const module = moduleOf(binary);
  if (!module) {
    throw new Error(
      'Fast-forward needs WebAssembly SIMD, which is missing or turned off in this browser or runtime.',
    );
  }
  const memory = reserveMemory(megabytes);
  const steps = [stepOf(rule, generation), stepOf(rule, (generation % 2) + 1)];
  const circuits = countsAsLife(rule) ? [] : steps.map((step) => circuitFor(step, rule.neighborhood, memory));
  const [advanceEven = unused, advanceOdd = unused] = circuits;
  const host = { ...caller, advanceEven, advanceOdd };
  const exports = new WebAssembly.Instance(module, { host, env: { memory } }).exports as unknown as Exports;
  if (!circuits.every(Boolean)) useLookups(exports, memory, steps);
  else if (circuits.length > 0) exports.useCircuit(Circuit.Made);
  return { exports, memory };
}

/** The pieces that a kernel has sent, one after another. It empties the list. */
export function joinPieces(pieces: Int32Array[]): Int32Array<ArrayBuffer> {
  const words = new Int32Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let at = 0;
  for (const piece of pieces.splice(0)) {
    words.set(piece, at);
    at += piece.length;
  }
  return words;
}

function reserveMemory(megabytes: number): WebAssembly.Memory {
  try {
    return new WebAssembly.Memory({
      initial: 1,
      maximum: Math.floor((megabytes * MEGABYTE) / PAGE_BYTES) + 1,
    });
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    // A runtime may reserve 10 GB of addresses for a memory of any size, to save checking each access.
    const advice =
      'process' in globalThis
        ? 'If "ulimit -v" is set, raise it, or start Node with --disable-wasm-trap-handler.'
        : 'Close some tabs, and try again.';
    throw new RangeError(`The system has no memory to spare for fast-forward. ${advice}`, { cause });
  }
}

function unused(): void {}

function useLookups(exports: RuleExports, memory: WebAssembly.Memory, [even, odd]: Step[]): void {
  const at = exports.BUFFER.value;
  new Uint8Array(memory.buffer, at).set([...even.table, ...odd.table]);
  exports.setLookups(at, odd === even ? at : at + BLOCKS);
  exports.useCircuit(Circuit.Lookup);
}
