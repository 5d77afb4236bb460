// What users stored with a release must open in every later one. Add to these files, and never change them.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAddress } from '../../src/workbench/address.ts';
import { unpackLink } from '../../src/page/keeping/packed-save.ts';
import catcher from '../fixtures/releases/c54417d/games/catcher/index.ts';
import { Environment } from '../../src/index.ts';
import { actTimes, cellsOf, GLIDER } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

const fixture = (name) => readFileSync(`test/fixtures/saves/1/${name}`, 'utf8');
const gliderAt = (left, top) => GLIDER.map(([x, y]) => [x + left, y + top]);

function open(text, ...plugins) {
  const environment = new Environment({ plugins });
  environment.load(text);
  return environment;
}

describe('format version 1', () => {
  it('opens a random board, whose seed still deals it', () => {
    const environment = open(fixture('random.json'));
    expect(environment).toMatchObject({ width: 20, height: 20, edges: 'dead', generation: 5, seed: 7 });
    expect(cellsOf(environment)).toEqual(cellsOf(actTimes(new Environment({ seed: 7 }), 5)));
  });

  it.each([
    ['a save', fixture('drawn.json')],
    ['a link', unpackLink(readAddress({ search: '', hash: fixture('drawn.link').trim() }).link)],
  ])('opens a drawing with its start, from %s', (_, text) => {
    const environment = open(text);
    expect(environment).toMatchObject({
      width: 30,
      height: 20,
      edges: 'wrap',
      rule: 'B36/S23',
      generation: 8,
    });
    expect(cellsOf(environment)).toEqual(gliderAt(2, 2));
    environment.reset();
    expect(cellsOf(environment)).toEqual(GLIDER);
  });

  it('opens an unbounded board', () => {
    const environment = open(fixture('unbounded.json'));
    expect([environment.edges, environment.generation, cellsOf(environment)]).toEqual([
      'none',
      100,
      gliderAt(-1e6, 77),
    ]);
  });

  it('opens all that a plugin declared', () => {
    expect(open(fixture('herd.json'), herd).get(herd)()).toEqual({
      scents: [[0, 0, 0.17593304812908173]],
      sheep: [
        [2, 1, 4, 0],
        [3, 7, 2, 0],
      ],
      flock: { leader: 3, log: [1] },
      mood: { calm: false },
    });
  });

  it('opens a game in progress, with the future that it had', () => {
    const played = new Environment({ seed: 1, plugins: [catcher] });
    played.hold('Up', true);
    actTimes(played, 6).hold('Up', false);
    expect(actTimes(open(fixture('catcher.json'), catcher), 60).save()).toBe(actTimes(played, 94).save());
  });
});
