// The tile kernel on this thread. A page loads it only when it may be wanted.
import type { Pattern } from '../../life/cells/pattern.ts';
import type { canFastForward, Stepper } from '../../life/evolve/stepper.ts';
import { loaded } from '../../page/loading.ts';

interface Kernel {
  readonly Stepper: typeof Stepper;
  readonly canFastForward: typeof canFastForward;
}

let kernel: Kernel | undefined;
let loading: Promise<void> | undefined;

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

/** Loads it, once. */
export function loadKernel(): Promise<void> {
  return (loading ??= loaded(import('../../life/evolve/stepper.ts')).then(supplyKernel));
}
