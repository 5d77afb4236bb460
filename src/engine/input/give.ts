// The one door for input. It is the same from a page, a terminal or a test.
import { finenessOf, type Hold, type Input } from '../../interfaces/input.ts';
import { refuse } from '../../life/arguments.ts';
import type { Simulation } from '../state/simulation.ts';
import { click, named, openLink, paint, perform, type Played } from './moves.ts';

/** Has some input take effect, or throws and changes nothing. */
export function give(simulation: Simulation, input: Input): Played | undefined {
  if (input.kind === 'command') return perform(simulation, input.name, input.answers);
  if (input.kind === 'click') return click(simulation, input.x, input.y);
  if (input.kind === 'stroke') return paint(simulation, input.cells);
  if (input.kind === 'link') return openLink(simulation, input.data);
  const { registry, play } = simulation;
  if (input.kind === 'key') named(registry.heldKeys, input.name, 'held key');
  if (input.kind === 'stick') named(registry.sticks, input.name, 'stick');
  play.controls.set({ ...input, ...('down' in input ? { down: Boolean(input.down) } : rounded(input)) });
  return undefined;
}

/** Rounding keeps a recording small. To round twice is the same as to round once, so the recording is exact too. */
export function rounded(input: Pick<Hold, 'kind' | 'x' | 'y'>): Pick<Hold, 'x' | 'y'> {
  for (const value of [input.x, input.y])
    if (!Number.isFinite(value) || Math.abs(value) > 1e12)
      refuse(`place of the ${input.kind}`, value, 'a number within ±10^12');
  const steps = finenessOf(input.kind);
  const [x, y] = [Math.round(input.x * steps), Math.round(input.y * steps)];
  const length = input.kind === 'stick' ? Math.max(1, Math.sqrt(x * x + y * y) / steps) : 1;
  // Adding 0 turns -0 into 0.
  return { x: Math.trunc(x / length) / steps + 0, y: Math.trunc(y / length) / steps + 0 };
}
