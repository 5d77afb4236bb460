// Writes a circuit as a WebAssembly module of one function, which does what `advanceByLife` does in the kernel's window.ts.
import type { Step } from '../../rules/step.ts';
import { designCircuit } from './design.ts';
import type { Wire } from './gates.ts';

/** How many vectors of the window the second half of a step computes, and the first. */
const VECTORS = { second: 7, first: 9 };

// WebAssembly's codes. Those for vectors follow a prefix.
const [I32, V128, SIMD] = [0x7f, 0x7b, 0xfd];
const [GET, SET, CONSTANT, IS_ZERO, LEAVE_IF, END] = [0x20, 0x21, 0x41, 0x45, 0x0d, 0x0b];
const OPERATIONS = {
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  load: 0x00,
  store: 0x0b,
  constant: 0x0c,
  shiftRight: 0xad,
};

/** The function's two parameters: the window's address, and whether this is the first half. */
const [WINDOW, IS_FIRST] = [0, 1];

const compiled = new WeakMap<Step, WebAssembly.Module | undefined>();

/** The function for one step of a rule, on a kernel's memory, unless it has no short circuit. */
export function circuitFor(
  step: Step,
  neighborhood: number,
  memory: WebAssembly.Memory,
): WebAssembly.ExportValue | undefined {
  if (!compiled.has(step)) {
    const output = designCircuit(step.table, neighborhood);
    compiled.set(step, output && new WebAssembly.Module(moduleOf(bodyOf(output))));
  }
  const module = compiled.get(step);
  return module && new WebAssembly.Instance(module, { env: { memory } }).exports.advance;
}

function bodyOf(output: Wire): number[] {
  const code: number[] = [];
  const vector = (operation: keyof typeof OPERATIONS): number[] => [SIMD, ...number(OPERATIONS[operation])];
  const at = (k: number): number[] => [4, ...number(16 * k)];
  /** Each value has a local, so whatever two rows of cells have in common is worked out once. */
  const locals = new Map<string, number[]>();
  function value(instructions: number[]): number[] {
    const key = instructions.join();
    const known = locals.get(key);
    if (known) return known;
    const local = number(2 + locals.size);
    code.push(...instructions, SET, ...local);
    locals.set(key, [GET, ...local]);
    return [GET, ...local];
  }

  for (let k = 0; k < VECTORS.first; k++) {
    const done = new Map<Wire, number[]>();
    function compute({ cell, gate }: Wire): number[] {
      if (gate) return value([...valueOf(gate.a), ...valueOf(gate.b), ...vector(gate.operation)]);
      if (cell === undefined) return value([...vector('constant'), ...Array<number>(16).fill(0)]);
      const row = value([GET, WINDOW, ...vector('load'), ...at(k + 2 - Math.floor(cell / 3))]);
      return cell % 3 === 2 ? row : value([...row, CONSTANT, 2 - (cell % 3), ...vector('shiftRight')]);
    }
    function valueOf(wire: Wire): number[] {
      const result = done.get(wire) ?? compute(wire);
      done.set(wire, result);
      return result;
    }
    if (k === VECTORS.second) code.push(GET, IS_FIRST, IS_ZERO, LEAVE_IF, 0);
    const result = valueOf(output);
    code.push(GET, WINDOW, ...result, ...vector('store'), ...at(k));
  }
  return [1, ...number(locals.size), V128, ...code, END];
}

function moduleOf(body: number[]): Uint8Array<ArrayBuffer> {
  const sized = (bytes: number[]): number[] => number(bytes.length).concat(bytes);
  const text = (name: string): number[] => sized(Array.from(name, (letter) => letter.charCodeAt(0)));
  const section = (id: number, entry: number[]): number[] => [id].concat(sized([1].concat(entry)));
  const magic = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const type = section(1, [0x60, ...sized([I32, I32]), 0]);
  const memory = section(2, [...text('env'), ...text('memory'), 2, 0, 1]);
  const exported = section(7, [...text('advance'), 0, 0]);
  return Uint8Array.from(magic.concat(type, memory, section(3, [0]), exported, section(10, sized(body))));
}

/** A number in WebAssembly's form: seven bits to a byte, with the high bit set on all but the last. */
function number(value: number): number[] {
  return value < 128 ? [value] : [128 | (value & 127), ...number(value >> 7)];
}
