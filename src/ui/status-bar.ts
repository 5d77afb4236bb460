import type { EnvironmentDriver } from '../engine/driver.ts';
import { formatCount } from '../life/limits.ts';
import { el, setText, show } from './dom.ts';

/** Generation, population, speed and seed. */
export class StatusBar {
  readonly element: HTMLElement;
  readonly #generation = el('span', { 'data-testid': 'generation' });
  readonly #population = el('span', { 'data-testid': 'population' });
  readonly #speed = el('span', { 'data-testid': 'speed' });
  readonly #speedNote = el('small');
  readonly #seed = el('span', { 'data-testid': 'seed' });
  readonly #speedFigure = figure('Speed', this.#speed, this.#speedNote);
  readonly #seedFigure = figure('Seed', this.#seed);

  constructor() {
    const counts = [figure('Generation', this.#generation), figure('Population', this.#population)];
    this.element = el('dl', { class: 'lf-figures' }, ...counts, this.#speedFigure, this.#seedFigure);
  }

  refresh({ environment, pace, running }: EnvironmentDriver): void {
    const { speed, shortfall } = pace;
    const reached =
      running && shortfall !== undefined ? formatCount(Number(shortfall.toPrecision(2))) : undefined;
    setText(this.#generation, String(environment.generation));
    setText(this.#population, String(environment.population));
    setText(this.#speed, speed === Infinity ? 'max' : String(speed));
    setText(this.#speedNote, `${speed === Infinity ? '' : '/s'}${reached ? ` reaching ${reached}/s` : ''}`);
    this.#speedNote.classList.toggle('lf-short', reached !== undefined);
    setText(this.#seed, String(environment.seed));
    show(this.#speedFigure, !environment.declarations.turnBased);
    // Once someone has drawn on it, the seed no longer deals this board.
    show(this.#seedFigure, !environment.edited);
  }
}

function figure(label: string, ...value: HTMLElement[]): HTMLElement {
  return el('div', {}, el('dt', {}, label), el('dd', {}, ...value));
}
