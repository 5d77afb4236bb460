// What a pattern takes with it when it leaves one board for another.
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { onEntities } from '../../src/engine/state/placement.ts';
import { Environment, evolve, formatPattern, identify, parsePattern } from '../../src/index.ts';
import { Cursor } from '../../src/page/cursor.ts';
import { BoardCamera } from '../../src/view/camera.ts';
import { Editor } from '../../src/workbench/editing/editor.ts';
import { anySizeSnapshot } from '../../src/workbench/speed/vast.ts';
import { actTimes, drive } from '../support/boards.ts';

function editorOf(environment) {
  const { runner } = drive(environment, { paused: true });
  return new Editor(runner, new Cursor(runner.simulation, new BoardCamera()));
}
const open = (rle) => Environment.fromPattern(parsePattern(rle));
const copied = (editor) => parsePattern(formatPattern(editor.selectedPattern()));
const shape = ({ held, bounds }) => [...held.rows(bounds)];

describe('a selection', () => {
  it.each(['T8,6', 'K8*,6', 'P8,6', 'T8,0'])('of everything on the grid %s is the board itself', (grid) => {
    const environment = actTimes(open(`x = 3, y = 3, rule = B3/S23:${grid}\nbo$2bo$3o!`), 1);
    const editor = editorOf(environment);
    editor.selectAll();
    expect(formatPattern(editor.selectedPattern())).toBe(formatPattern(environment.toPattern()));
  });

  it('of a whole agar is identified on its torus, and a part of it has no grid', () => {
    const editor = editorOf(open('x = 8, y = 4, rule = B3/S23:T8,4\n8o2$8o!'));
    editor.selectAll();
    expect(identify(editor.selectedPattern()).kind).toBe('still life');
    editor.select({ x: 0, y: 0 }, { x: 7, y: 2 });
    expect(copied(editor).rule).toBe('B3/S23');
  });

  it('keeps its phase under B0', () => {
    const environment = actTimes(open('x = 3, y = 3, rule = B013568/S01\nbo$2bo$3o!'), 1);
    const editor = editorOf(environment);
    editor.select({ x: -20, y: -20 }, { x: 20, y: 20 });
    expect(shape(evolve(copied(editor), 3))).toEqual(shape(actTimes(environment, 3).toPattern()));
  });
});

describe('a ship that has flown farther than entities can', () => {
  const ship = parsePattern(formatPattern(evolve(parsePattern('bo$2bo$3o!'), 2.8e10)));
  const { settings } = simulationOf(new Environment(20));

  it.each([{}, { edges: 'wrap' }, { width: 9, height: 9 }])('is centered on a board with %o', (options) => {
    const pattern = Environment.fromPattern(ship, options).toPattern();
    expect(pattern).toMatchObject({ generation: 2.8e10, bounds: { x: -1, y: -1 } });
    expect(shape(pattern)).toEqual(shape(ship));
    expect(anySizeSnapshot(ship, options, settings).cells.population).toBe(5);
  });

  it('can be a level', () => {
    expect(new Environment({ pattern: ship }).population).toBe(5);
  });

  it('keeps its place on a vast board, and is not called large when entities are asked for', () => {
    const vast = anySizeSnapshot(ship, {}, settings);
    expect(vast.cells.bounds).toEqual(ship.bounds);
    expect(() => onEntities(vast)).toThrow('too far from (0, 0)');
  });
});
