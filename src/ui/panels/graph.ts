import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css?inline';
import { el } from '../dom.ts';

const WHOLE_STEPS = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

export function createGraph(parent: HTMLElement): uPlot {
  // Nested, so that these rules reach nothing outside the playfield.
  parent.append(el('style', {}, `.lf-graph { ${styles} }`));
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
