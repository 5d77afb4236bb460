// The tile kernel on this thread. The library always has it, and our site loads it only after its first screen.
import type { Pattern } from '../../life/cells/pattern.ts';
import type { canFastForward, Stepper } from '../../life/evolve/stepper.ts';

interface Kernel {
  readonly Stepper: typeof Stepper;
  readonly canFastForward: typeof canFastForward;
}

let kernel: Kernel | undefined;

export function supplyKernel(supplied: Kernel): void {
  kernel = supplied;
}

/** Whether it has been loaded, and can run here. */
export function hasKernel(): boolean {
  return kernel?.canFastForward() ?? false;
}

export function stepperFor(pattern: Pattern): Stepper {
  if (!kernel) throw new Error('The kernel has not been loaded.');
  return new kernel.Stepper(pattern);
}
