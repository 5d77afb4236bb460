import type { Environment } from '../../engine/environment.ts';
import { el, show } from '../dom.ts';
import { icon } from './icons.ts';

type GraphModule = typeof import('./graph.ts');

const MOST_POINTS = 2000;

/** The population over time, and the card that graphs it. The graph's library loads when it is first opened. */
export class Population {
  readonly #plot = el('div', { role: 'img' });
  readonly element = el(
    'div',
    { class: 'lf-graph lf-card', hidden: true },
    el('strong', {}, 'Population by generation'),
    el(
      'button',
      {
        type: 'button',
        class: 'lf-plain',
        'aria-label': 'Close the graph',
        onclick: () => this.#show(false),
      },
      icon('cancel'),
    ),
    this.#plot,
  );
  readonly #generations: number[] = [];
  readonly #populations: number[] = [];
  #graph: ReturnType<GraphModule['createGraph']> | undefined;
  #stale = true;
  shown = false;

  /** Notes the present population, and forgets any later generation. */
  note({ generation, population }: Environment): void {
    const kept = this.#generations.findLastIndex((earlier) => earlier < generation) + 1;
    this.#generations.splice(kept, Infinity, generation);
    this.#populations.splice(kept, Infinity, population);
    if (kept >= MOST_POINTS) for (const series of [this.#generations, this.#populations]) series.shift();
    this.#stale = true;
  }

  forget(): void {
    this.#generations.length = this.#populations.length = 0;
  }

  toggle({ createGraph }: GraphModule): void {
    this.#show(!this.shown);
    this.#graph ??= createGraph(this.#plot);
  }

  refresh(): void {
    if (!this.shown || !this.#graph || !this.#stale) return;
    this.#stale = false;
    this.#graph.setData([this.#generations, this.#populations]);
    const span = `generation ${this.#generations[0]} to ${this.#generations.at(-1)}`;
    const range = `${Math.min(...this.#populations)} and ${Math.max(...this.#populations)}`;
    this.#plot.setAttribute('aria-label', `Graph of the population from ${span}: between ${range}.`);
  }

  destroy(): void {
    this.#graph?.destroy();
  }

  #show(shown: boolean): void {
    show(this.element, (this.shown = shown));
  }
}
