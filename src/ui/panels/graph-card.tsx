import type { JSX } from 'preact';
import { CloseButton } from './buttons.tsx';
import type { PopulationLog } from './population-log.ts';

export function GraphCard({ population }: { population: PopulationLog }): JSX.Element | null {
  const Plot = population.plot.value;
  if (!Plot) return null;
  return (
    <div class="lf-graph lf-card">
      <strong>Population by generation</strong>
      <CloseButton label="Close the graph" onPress={() => (population.plot.value = undefined)} />
      <Plot population={population} />
    </div>
  );
}
