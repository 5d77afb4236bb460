import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import styles from 'uplot/dist/uPlot.min.css?inline';
import type { Sample } from '../../life/evolve/samples.ts';
import { formatCount } from '../../life/limits.ts';
import { useListener, useLive } from '../../page/panels/live.ts';
import type { Trail } from './trail.ts';

const WHOLE_STEPS = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** The population by generation. It reads out the sample that is pointed at or chosen by key, or else the latest. */
export function Plot({ trail }: { trail: Trail }): JSX.Element {
  const last = useLive(() => trail.last, Object.is);
  const samples = useMemo(() => trail.samples(), [last]);
  const [chosen, choose] = useState<number | undefined>(undefined);
  const parent = useRef<HTMLDivElement>(null);
  const graph = useRef<uPlot | undefined>(undefined);
  useLayoutEffect(() => {
    const element = parent.current;
    if (!element) return undefined;
    const size = (): { width: number; height: number } => ({
      width: element.clientWidth,
      height: element.clientHeight,
    });
    const plot = (graph.current = createGraph(element, size(), choose));
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    resizing.observe(element);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, []);
  useLayoutEffect(() => graph.current?.setData(withGaps(samples)), [samples]);

  const index = chosen === undefined ? -1 : samples.findIndex(({ generation }) => generation >= chosen);
  const [first, shown, latest] = [samples[0], samples.at(index) ?? samples[0], samples.at(-1) ?? samples[0]];
  const peak = trail.peak ?? latest;
  const populations = samples.map(({ population }) => population);
  const [lowest, highest] = [Math.min(...populations), Math.max(...populations)];
  const reading = `${formatCount(shown.population)} at generation ${formatCount(shown.generation)}`;
  const span = `generation ${first.generation} to ${latest.generation}: between ${lowest} and ${highest}`;
  return (
    <>
      <p>
        <strong data-testid="graph-reading">Population {reading}</strong>
        <small>
          Highest seen: {formatCount(peak.population)} at {formatCount(peak.generation)}
        </small>
      </p>
      <div ref={parent} role="img" aria-label={`Graph of the population from ${span}.`}>
        {/* Nested, so that these rules reach nothing outside the playfield. */}
        <style>{`.lf-graph { ${styles} }`}</style>
      </div>
      <input
        type="range"
        aria-label="Point on the graph"
        aria-valuetext={reading}
        max={samples.length - 1}
        value={index < 0 ? samples.length - 1 : index}
        onInput={useListener((event) =>
          choose(samples[(event.target as HTMLInputElement).valueAsNumber].generation),
        )}
        onBlur={useListener(() => choose(undefined))}
      />
    </>
  );
}

/** A line joins only generations that follow one another, since what lay between any others is not known. */
function withGaps(samples: readonly Sample[]): uPlot.AlignedData {
  const points = samples.flatMap(({ generation, population }, i) => [
    ...(i > 0 && samples[i - 1].generation < generation - 1
      ? [{ generation: generation - 1, population: null }]
      : []),
    { generation, population },
  ]);
  return [points.map(({ generation }) => generation), points.map(({ population }) => population)];
}

/** The samples that no line reaches, which are drawn as dots. */
function lonePoints({ data: [, values] }: uPlot): number[] {
  const isKnown = (i: number): boolean => typeof values[i] === 'number';
  return Array.from(values.keys()).filter((i) => isKnown(i) && !isKnown(i - 1) && !isKnown(i + 1));
}

function createGraph(
  parent: HTMLElement,
  size: { width: number; height: number },
  point: (generation: number | undefined) => void,
): uPlot {
  const axis: uPlot.Axis = {
    stroke: '#c4d2ea',
    grid: { stroke: '#ffffff1c', width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    values: (_, ticks) => ticks.map((tick) => compact.format(tick)),
  };
  const options: uPlot.Options = {
    ...size,
    padding: [8, 16, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    hooks: {
      setCursor: [({ cursor: { idx }, data }) => point(typeof idx === 'number' ? data[0][idx] : undefined)],
    },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(5, most * 1.1)] } },
    axes: [
      { ...axis, size: 22 },
      { ...axis, size: 44, space: 20 },
    ],
    series: [
      {},
      {
        stroke: '#4fe0c2',
        fill: '#4fe0c233',
        width: 2,
        points: { show: false, filter: lonePoints, size: 3, width: 0, fill: '#4fe0c2' },
      },
    ],
  };
  return new uPlot(options, [[], []], parent);
}
