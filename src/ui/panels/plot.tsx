import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css?inline';
import { useLive } from './live.ts';
import type { PopulationLog } from './population-log.ts';

const WHOLE_STEPS = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export function Plot({ population }: { population: PopulationLog }): JSX.Element {
  const { generations, populations } = population;
  const revision = useLive(() => population.revision);
  const parent = useRef<HTMLDivElement>(null);
  const graph = useRef<uPlot | undefined>(undefined);
  useLayoutEffect(() => {
    if (parent.current) graph.current = createGraph(parent.current);
    return () => graph.current?.destroy();
  }, []);
  useLayoutEffect(() => graph.current?.setData([generations, populations]), [revision]);
  const span = `generation ${generations[0]} to ${generations.at(-1)}`;
  const range = `${Math.min(...populations)} and ${Math.max(...populations)}`;
  return (
    <div ref={parent} role="img" aria-label={`Graph of the population from ${span}: between ${range}.`}>
      {/* Nested, so that these rules reach nothing outside the playfield. */}
      <style>{`.lf-graph { ${styles} }`}</style>
    </div>
  );
}

function createGraph(parent: HTMLElement): uPlot {
  const axis: uPlot.Axis = {
    stroke: '#c4d2ea',
    grid: { stroke: '#ffffff1c', width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    values: (_, ticks) => ticks.map((tick) => compact.format(tick)),
  };
  const options: uPlot.Options = {
    width: 260,
    height: 130,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(5, most * 1.1)] } },
    axes: [
      { ...axis, size: 22 },
      { ...axis, size: 44 },
    ],
    series: [{}, { stroke: '#4fe0c2', fill: '#4fe0c233', width: 2, points: { show: false } }],
  };
  return new uPlot(options, [[], []], parent);
}
