import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Trail } from '../../engine/time/trail.ts';
import { CloseButton } from './buttons.tsx';
import type { Plot } from './plot.tsx';

/** The component that draws the graph, while that is open. Its library loads when it is first wanted. */
export type OpenGraph = Signal<typeof Plot | undefined>;

export function GraphCard({ graph, trail }: { graph: OpenGraph; trail: Trail }): JSX.Element | null {
  const Shown = graph.value;
  if (!Shown) return null;
  return (
    <div class="lf-graph">
      <Shown trail={trail} />
      <CloseButton label="Close the graph" onPress={() => (graph.value = undefined)} />
    </div>
  );
}
