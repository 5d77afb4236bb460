import type { EnvironmentDriver } from '../../engine/driver.ts';
import { el, setText, show } from '../dom.ts';

const roughly = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

class Figure {
  readonly element: HTMLElement;
  readonly #value: HTMLElement;
  readonly #note = el('small');

  constructor(label: string) {
    this.#value = el('span', { 'data-testid': label.toLowerCase() });
    this.element = el('div', {}, el('dt', {}, label), el('dd', {}, this.#value, this.#note));
  }

  set(value: string | number, shown = true, note = ''): void {
    setText(this.#value, String(value));
    setText(this.#note, note);
    show(this.element, shown);
  }
}

/** The figures at the top. Rule and edges are there only when they are not the usual ones. */
export class StatusBar {
  readonly #figures = {
    generation: new Figure('Generation'),
    population: new Figure('Population'),
    speed: new Figure('Speed'),
    seed: new Figure('Seed'),
    rule: new Figure('Rule'),
    edges: new Figure('Edges'),
  };
  readonly element = el(
    'dl',
    { class: 'lf-figures' },
    ...Object.values(this.#figures).map(({ element }) => element),
  );

  refresh({ environment, pace: { speed, shortfall }, running }: EnvironmentDriver): void {
    const { generation, population, seed, rule, edges, edited, hasOwnBoard, declarations } = environment;
    const figures = this.#figures;
    const reached = running && shortfall !== undefined ? ` at ${roughly.format(shortfall)}/s` : '';
    figures.generation.set(generation);
    figures.population.set(population);
    if (speed === Infinity) figures.speed.set('max', !declarations.turnBased, reached);
    else figures.speed.set(speed, !declarations.turnBased, `/s${reached && `,${reached}`}`);
    // Once someone has drawn on it, the seed no longer deals this board.
    figures.seed.set(seed, !edited);
    figures.rule.set(rule, !hasOwnBoard && rule !== 'B3/S23');
    figures.edges.set(edges, !hasOwnBoard && edges !== 'dead');
  }
}
