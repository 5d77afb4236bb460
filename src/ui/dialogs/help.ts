import type { Command } from '../../engine/controls/commands.ts';
import { CREATURES, EGG, urlOf } from '../../view/sprites/art.ts';
import { keyLabel } from '../panels/buttons.ts';
import { el } from '../dom.ts';
import type { Playfield } from '../playfield.ts';
import { openDialog } from './dialog.ts';

/** Each rule with a small board, whose middle cell is the one that it speaks of. */
const LESSONS = [
  {
    name: 'Loneliness',
    text: 'A creature with fewer than two neighbors dies.',
    board: 'O........',
    middle: CREATURES.lonely,
  },
  {
    name: 'Survival',
    text: 'A creature with two or three neighbors lives on.',
    board: 'O....O.O.',
    middle: CREATURES.content,
  },
  {
    name: 'Overcrowding',
    text: 'A creature with more than three neighbors dies.',
    board: 'OO...OO.O',
    middle: CREATURES.crowded,
  },
  {
    name: 'Birth',
    text: 'An empty cell with exactly three neighbors sees a birth.',
    board: '.O.O....O',
    middle: EGG,
  },
];

const POINTER =
  'Drag to draw, and start on a creature or use the right button to erase. Shift and a drag selects. ' +
  'Alt and a drag, the middle button or two fingers pan. The wheel or a pinch zooms.';

export function openHelp(playfield: Playfield): void {
  const { help, locked } = playfield.environment.declarations;
  const keyed = playfield.commands.filter(({ keys }) => keys.length > 0);
  const groups = [...new Set(keyed.map(({ group }) => group))];
  const content = el(
    'div',
    { class: 'lf-help', tabindex: 0, role: 'document' },
    ...help.map((paragraph) => el('p', {}, paragraph)),
    el(
      'p',
      {},
      'Each cell has eight neighbors. In Conway’s Life (B3/S23), four rules turn one generation into the next.',
    ),
    el('div', { class: 'lf-lessons' }, ...LESSONS.map(lesson)),
    !locked && el('p', {}, POINTER),
    el(
      'div',
      { class: 'lf-columns' },
      ...groups.map((name) =>
        keyList(
          name || 'Game',
          keyed.filter(({ group }) => group === name),
        ),
      ),
    ),
  );
  openDialog(playfield, 'Help', 'wide', content);
}

function lesson({ name, text, board, middle }: (typeof LESSONS)[number]): HTMLElement {
  const cell = (sprite: string | false): HTMLElement =>
    el('span', {}, sprite && el('img', { src: urlOf(sprite), alt: '' }));
  const cells = board.split('').map((mark, i) => cell(i === 4 ? middle : mark === 'O' && CREATURES.pale));
  const after = cell((middle === CREATURES.content || middle === EGG) && CREATURES.content);
  const picture = el(
    'div',
    { 'aria-hidden': 'true' },
    el('div', { class: 'lf-small-board' }, ...cells),
    '→',
    el('div', { class: 'lf-small-board' }, after),
  );
  return el('section', {}, picture, el('h3', {}, name), el('p', {}, text));
}

function keyList(name: string, commands: readonly Command[]): HTMLElement {
  const rows = commands.map(({ name: command, label, keys }) => {
    // Four arrows with Shift read better as one Shift and four arrows.
    const shifted = keys.length > 1 && keys.every((key) => key.startsWith('Shift+'));
    const shown = shifted ? ['Shift', ...keys.map((key) => key.slice('Shift+'.length))] : keys;
    const action = command === 'play' ? 'Play or pause' : label;
    return el(
      'div',
      {},
      el('dt', {}, action),
      el('dd', {}, ...shown.map((key) => el('kbd', {}, keyLabel(key)))),
    );
  });
  return el('section', {}, el('h3', {}, name), el('dl', {}, ...rows));
}
