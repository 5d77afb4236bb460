import type { Edges } from '../../ecs/world.ts';
import { numberFrom, resolveOptions, type BoardSettings } from '../../engine/state/options.ts';
import { reshape } from '../../engine/state/placement.ts';
import { dealtSnapshot } from '../../engine/state/snapshot.ts';
import { formatCount } from '../../life/limits.ts';
import { replaceBoard } from '../files/boards.ts';
import { el } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { field, openForm } from './dialog.ts';

const EDGE_LABELS: Record<Edges, string> = {
  dead: 'Dead: nothing lives past them',
  wrap: 'Wrap: they join the opposite side',
  none: 'None: the board has no end',
};

export function openBoardSettings(playfield: Playfield): void {
  const { environment } = playfield;
  const old = environment.settings;
  const [width, height, density, seed] = [old.width, old.height, old.density, old.seed].map((value) =>
    el('input', { inputmode: 'decimal', value }),
  );
  const rule = el('input', { value: environment.rule, autocapitalize: 'off', spellcheck: 'false' });
  const choices = Object.entries(EDGE_LABELS).map(([value, label]) =>
    el('option', { value, selected: value === old.edges }, label),
  );
  const edges = el('select', {}, ...choices);
  const fields = [
    el('div', { class: 'lf-pair' }, field('Width', width), field('Height', height)),
    field('Edges', edges),
    field('Rule, such as B3/S23 or HighLife', rule),
    el('div', { class: 'lf-pair' }, field('Density, 0 to 1', density), field('Seed', seed)),
    el('p', { class: 'lf-hint' }, 'A new density or seed deals a new board. Otherwise what you drew stays.'),
  ];

  openForm(playfield, 'Board settings', 'Apply', fields, () => {
    // Only what was changed is given, so that a grid in the rule may set the rest.
    const changed = (
      name: 'width' | 'height' | 'density' | 'seed',
      { value }: HTMLInputElement,
    ): number | undefined => (value === String(old[name]) ? undefined : numberFrom(name, value));
    const options = {
      width: changed('width', width),
      height: changed('height', height),
      density: changed('density', density),
      seed: changed('seed', seed),
      edges: edges.value === old.edges ? undefined : (edges.value as Edges),
      rule: rule.value,
    };
    const settings = resolveOptions(options, old);
    // After this form has closed, since a large board opens a dialog of its own.
    queueMicrotask(() => playfield.attempt(() => apply(playfield, old, settings)));
  });
}

async function apply(playfield: Playfield, old: BoardSettings, settings: BoardSettings): Promise<void> {
  const { environment, messages } = playfield;
  const resized = settings.width !== old.width || settings.height !== old.height;
  const deals =
    settings.density !== old.density || settings.seed !== old.seed || (resized && !environment.edited);
  const before = environment.snapshot();
  const after = deals ? dealtSnapshot(settings) : reshape(before, settings);
  if (
    !(await replaceBoard(playfield, after, () =>
      deals ? environment.begin(after) : environment.restore(after),
    ))
  )
    return;
  playfield.host?.settingsChanged();
  const dropped = deals ? 0 : before.cells.population - after.cells.population;
  if (dropped > 0)
    messages.warn(
      `The board no longer holds ${formatCount(dropped)} of the creatures. Undo brings them back.`,
    );
  else messages.announce('The settings are applied.');
}
