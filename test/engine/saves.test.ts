import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checksumOf } from '../../src/formats/save/save-text.ts';
import { SAVE_VERSION } from '../../src/formats/save/schema.ts';
import { Environment } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { actTimes, cellsOf } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

const make = (seed) => actTimes(new Environment({ width: 8, height: 6, seed, plugins: [herd] }), 3);
const text = make(1).save();

/** The save with a change, and a checksum to match. */
function altered(change) {
  const save = JSON.parse(text);
  change(save, save.board);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}

describe('a bad save says what is wrong, and the board stays as it was', () => {
  it.each([
    ['empty', '', /damaged or cut short/],
    ['cut short', text.slice(0, -20), /damaged or cut short/],
    ['other JSON', '{"name":"x"}', /not a Lifefield save/],
    ['newer', altered((save) => (save.version = SAVE_VERSION + 1)), /newer version/],
    ['a changed number', text.replace('"generation":3', '"generation":4'), /damaged.*checksum/],
    ['a missing part', altered((_, board) => delete board.random), /damaged.*board\.random/],
    ['a bad rule', altered((_, board) => (board.rule = 'B9')), /damaged.*B9/],
    ['cells off the board', altered((_, board) => (board.cells = '9o!')), /damaged.*outside/],
    ['too few values', altered((_, board) => board.components.scent.values.pop()), /damaged.*scent/],
    [
      'two actors with one id',
      altered((_, board) => board.actors.push(board.actors[0])),
      /damaged.*share an id/,
    ],
    ['a vast board', altered((_, board) => (board.width = 1e9)), /too large.*4,194,304/],
    [
      'a vast unbounded board',
      altered((_, board) => Object.assign(board, { edges: 'none', cells: '300000o!' })),
      /too large/,
    ],
    ['a vast text', ' '.repeat(2 ** 26 + 1), /too large.*64 MB/],
    ['another plugin', altered((save) => save.plugins.push('wolves')), /needs the plugin "wolves"/],
    ['no plugin', new Environment(3).save(), /without the plugin "herd"/],
    ['an unknown resource', altered((_, board) => (board.resources.gold = {})), /"gold".*does not declare/],
  ])('%s', (_, save, message) => {
    const environment = make(2);
    const before = environment.save();
    expect(() => environment.load(save)).toThrow(message);
    expect(environment.save()).toBe(before);
  });

  it('no change to one character loads as another board', () => {
    const environment = make(1);
    check(
      fc.property(fc.nat(text.length - 1), fc.constantFrom(...'0159bo$!"{]x-'.split('')), (at, letter) => {
        try {
          environment.load(text.slice(0, at) + letter + text.slice(at + 1));
        } catch (error) {
          expect(error.message).toMatch(/save/);
        }
        expect(environment.save()).toBe(text);
      }),
      200,
    );
  });
});

it('a save opens after an editor has indented it and added a byte-order mark', () => {
  const environment = make(2);
  environment.load(`\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}`);
  expect(cellsOf(environment)).toEqual(cellsOf(make(1)));
});

it('Infinity and NaN in a cell component come back', () => {
  const plugin = { name: 'far', setup: (game) => game.addCellComponent('distance', Float64Array) };
  const [saved, loaded] = [0, 1].map(() => new Environment({ width: 3, height: 1, plugins: [plugin] }));
  const { firstCell } = saved.world;
  saved.get(plugin).set([Infinity, NaN, -0.1], firstCell);
  loaded.load(saved.save());
  expect([...loaded.get(plugin).subarray(firstCell, firstCell + 3)]).toEqual([Infinity, NaN, -0.1]);
});
