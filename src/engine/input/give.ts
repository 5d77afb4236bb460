// The one door for input. It is the same from a page, a terminal or a test.
import type { Input, Steering } from '../../interfaces/input.ts';
import { refuse } from '../../life/arguments.ts';
import type { Simulation } from '../state/simulation.ts';
import { click, named, openLink, paint, perform, type Played } from './moves.ts';

/** Has some input take effect, or throws and changes nothing. */
export function give(simulation: Simulation, input: Input): Played | undefined {
  if (input.kind === 'command') return perform(simulation, input.name, input.answers);
  if (input.kind === 'click') return click(simulation, input.x, input.y);
  if (input.kind === 'stroke') return paint(simulation, input.cells);
  if (input.kind === 'link') return openLink(simulation, input.data);
  simulation.play.controls.set(rounded(simulation, input));
  return undefined;
}

/** Rounding keeps a recording small. To round twice is the same as to round once, so the recording is exact too. */
function rounded({ registry }: Simulation, input: Steering): Steering {
  if (input.kind === 'key') named(registry.heldKeys, input.name, 'held key');
  if (input.kind === 'stick') named(registry.sticks, input.name, 'stick');
  if ('down' in input) return { ...input, down: Boolean(input.down) };
  for (const value of [input.x, input.y])
    if (!Number.isFinite(value)) refuse(`place of the ${input.kind}`, value, 'a number');
  const steps = input.kind === 'stick' ? 1000 : 100;
  const [x, y] = [Math.round(input.x * steps), Math.round(input.y * steps)];
  const length = input.kind === 'stick' ? Math.max(1, Math.sqrt(x * x + y * y) / steps) : 1;
  // Adding 0 turns -0 into 0.
  return { ...input, x: Math.trunc(x / length) / steps + 0, y: Math.trunc(y / length) / steps + 0 };
}
