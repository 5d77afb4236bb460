import type { JSX } from 'preact';
import { CloseButton } from '../../page/panels/buttons.tsx';
import { useLive } from '../../page/panels/live.ts';
import type { Plot } from './plot.tsx';
import type { Trail } from './trail.ts';

/** The component that draws the graph, while that is open. Its library loads when it is first wanted. */
export type OpenGraph = { Plot?: typeof Plot };

export function GraphCard({ graph, trail }: { graph: OpenGraph; trail: Trail }): JSX.Element | null {
  const Shown = useLive(() => graph.Plot, Object.is);
  if (!Shown) return null;
  return (
    <div class="lf-graph">
      <Shown trail={trail} />
      <CloseButton label="Close the graph" onPress={() => (graph.Plot = undefined)} />
    </div>
  );
}
