import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readTag } from '../../src/embed/read-tag.ts';
import '../../src/index.ts';

const read = (attributes, text = '') => readTag({ parameters: new URLSearchParams(attributes), text });
const cellsOf = ({ simulation }) => [...simulation.toPattern().cells()];
const BLINKER = 'x = 3, y = 1, rule = B3/S23\n3o!';

it('the attributes are the parameters of the address', () => {
  const wanted = read('pattern=glider&size=12x9&edges=wrap&rule=B36/S23&speed=max&paused&follow=0');
  expect(wanted.simulation.toPattern()).toMatchObject({ population: 5, rule: 'B36/S23:T12,9' });
  expect(wanted).toMatchObject({ speed: Infinity, paused: true, follow: false, problems: [] });
});

it('a pattern is put in the middle of the board, unless it has a place on a grid of its own', () => {
  const boundsOf = (...tag) => read(...tag).simulation.toPattern().bounds;
  expect(boundsOf('pattern=pentadecathlon&size=20')).toMatchObject({ x: -5, y: -2, width: 10, height: 3 });
  expect(boundsOf('rule=B3/S23:T0,9', BLINKER)).toMatchObject({ x: 0, y: 0 });
  expect(boundsOf('', '#CXRLE Pos=4,-3\nx = 3, y = 1, rule = B3/S23:T20,20\n3o!')).toMatchObject({
    x: 4,
    y: -3,
  });
});

it('a seed always deals the same board, which is then the start', () => {
  expect(cellsOf(read('seed=7&density=0.2'))).toEqual(cellsOf(read('seed=7&density=0.2')));
  expect(read('seed=7').start).toBeDefined();
  expect(read('').start).toBeUndefined();
});

it.each([
  ['RLE', '\n    x = 3, y = 3, rule = B3/S23\n    bo$2bo$\n    3o!\n  '],
  ['a picture', '\n\t\t.O.\n\t\t..O\n\t\tOOO\n\t'],
  ['a picture with spaces', '\n     O\n      O\n    OOO\n'],
  ['a picture that begins on the line of the tag', '.O.\n    ..O\n    OOO'],
  ['macrocell', '\n  [M2] (lifefield)\n  #R B3/S23\n  .*$..*$***$\n  4 0 0 0 1\n'],
])('%s may be indented as the page is', (_, text) => {
  const cells = cellsOf(read('', text));
  const [[left, top]] = cells;
  expect(cells.map(([x, y]) => `${x - left},${y - top}`).join(' ')).toBe('0,0 1,1 -1,2 0,2 1,2');
});

it('a viewer script sets the playback, and waits unless it has AUTOSTART', () => {
  expect(read('', BLINKER)).toMatchObject({
    paused: undefined,
    speed: 5,
    stopAt: Infinity,
    loopAt: Infinity,
  });
  expect(read('', `#C [[ ZOOM 8 ]]\n${BLINKER}`).paused).toBe(true);
  expect(read('', `#C [[ AUTOSTART OFF ]]\n${BLINKER}`).paused).toBe(true);
  const script = '#C [[ autostart GPS 30\n#C STOP 12 "LOOP 3" ]]\n#C [[ LOOP 40 ]]';
  for (const text of [`${script}\n${BLINKER}`, `${BLINKER}\n${script}`])
    expect(read('', text)).toMatchObject({ paused: undefined, speed: 30, stopAt: 12, loopAt: 40 });
  expect(read('', `${BLINKER}\n[[ LOOP 4 LOOP OFF ]]`).loopAt).toBe(Infinity);
  expect(read('', `#CXRLE Gen=100\n${BLINKER}\n[[ STOP 5 ]]`).stopAt).toBe(105);
});

it.each([
  ['GPS 2 T 100 T 200 GPS 60', { speed: 2 }],
  ['T 0 GPS 2 PAUSE 1 GPS 60', { speed: 2 }],
  ['T 100 GPS 60 STOP 150 LOOP 200', { speed: 5, stopAt: 150, loopAt: 200 }],
  ['POI STOP 3', { stopAt: Infinity }],
  ['LOOP 9 POI LOOP OFF GPS INITIAL AUTOSTART', { loopAt: 9, paused: undefined }],
  ['POI STOP 3 T 0 GPS 60 STOP 8', { speed: 5, stopAt: 8 }],
])('in [[ %s ]] only the commands of the main run count', (script, playback) => {
  expect(read('', `${BLINKER} [[ ${script} ]]`)).toMatchObject({ ...playback, problems: [] });
});

it('text that the page has typeset gets a message, whether or not it can still be read', () => {
  const typeset = (text) => readTag({ parameters: new URLSearchParams(), text, isTypeset: true });
  expect(typeset('bo2bo3o!').problems).toEqual([expect.stringContaining('<textarea>')]);
  expect(() => typeset('bo\\(2bo\\)3o!')).toThrow('<textarea>');
});

it('every tag in the docs that has text keeps it in a textarea', () => {
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
  for (const page of ['../README.md', ...pages])
    expect(readFileSync(`docs/${page}`, 'utf8'), page).not.toMatch(/^<life-field[^>]*>\s*[^\s<]/m);
});

it('an attribute wins over the script', () => {
  expect(read('paused&speed=2', `${BLINKER} [[ AUTOSTART GPS 30 ]]`)).toMatchObject({
    paused: true,
    speed: 2,
  });
  expect(read('paused=0', `${BLINKER} [[ GPS 30 ]]`).paused).toBe(false);
});

it.each([
  ['size=0', '', 'The size cannot be "0"'],
  ['width=400', '', 'set in CSS'],
  ['speed=fast', BLINKER, 'The speed cannot be "fast"'],
  ['pattern=glider', BLINKER, 'The pattern attribute was ignored'],
  ['', `${BLINKER} [[ GPS 0 ]]`, 'GPS needs a whole number from 1 up, not "0"'],
  ['', `${BLINKER} [[ STOP 1.5 ]]`, 'STOP needs a whole number'],
  ['', `${BLINKER} [[ RANDOMIZE ]]`, 'RANDOMIZE was skipped'],
])('%s %s is shown with a message', (attributes, text, message) => {
  expect(read(attributes, text).problems).toEqual([expect.stringContaining(message)]);
});

it.each([
  ['', 'x = 3, y = 1, rule = B3/S29\n3o!', 'Line 1: the rule "B3/S29"'],
  ['', 'hello there', 'no pattern here'],
  ['pattern=nothing', '', 'The library has no pattern "nothing"'],
  ['pattern=pulsar&size=5', '', 'too large for a board of 5 × 5'],
  ['size=2048', '', 'too large to embed'],
  ['src=a.rle', '', 'Put the pattern between the tags'],
  ['file=a.rle', '', 'Put the pattern between the tags'],
])('%s %s is refused', (attributes, text, message) => {
  expect(() => read(attributes, text)).toThrow(message);
});
