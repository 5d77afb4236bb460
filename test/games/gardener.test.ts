import { readFileSync } from 'node:fs';
import { cellsInOrder, entityAt, Environment, IllegalMove } from 'lifefield';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import gardener, { createGardener, LEVELS } from '../../src/games/gardener/index.ts';
import { parseLevel } from '../../src/games/gardener/level.ts';
import { drive } from '../support/boards.ts';
import { commandsFor, SOLUTIONS } from './gardener-solutions.ts';
import { notesOf } from './learn-play.ts';

const HEAD = 'title: Test\npar: 5\nhint: None.\n\n';

function openLevel(number) {
  const environment = new Environment({ plugins: [gardener] });
  environment.perform(`level-${number}`);
  return environment;
}

function garden(map) {
  const text = HEAD + map.trim().split(/\s+/).join('\n');
  return new Environment({ plugins: [createGardener([{ name: 'test.txt', text }])] });
}

function play(environment, moves) {
  for (const command of commandsFor(moves)) environment.perform(command);
  return environment;
}

const gardenOf = (environment) => environment.get(simulationOf(environment).plugins[0]);

/** The board in a level's marks, with "?" for what should not be, such as a creature on a wall. */
function picture(environment) {
  const { world, width, height } = environment;
  const { Position, Occupied } = world.components;
  const { Ground, Weed, state } = gardenOf(environment);
  const mark = (x, y) => {
    const cell = entityAt(world, x, y);
    if (x === Position.x[state.avatar] && y === Position.y[state.avatar]) return Occupied[cell] ? '?' : '@';
    if (Weed[cell]) return Occupied[cell] ? 'W' : '?';
    return (Occupied[cell] ? 'O?T*?' : '.#?+E')[Ground[cell]];
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(x, y)).join(''),
  );
}

function expectBoard(environment, map) {
  expect(picture(environment)).toEqual(map.trim().split(/\s+/));
}

const isOpen = (environment) => gardenOf(environment).state.open;

/** Visits every state that walking and waiting can reach, and says whether the exit opens in any. */
function opensWithoutTending(environment) {
  const seen = new Set([picture(environment).join()]);
  const waiting = [simulationOf(environment).snapshot()];
  for (const snapshot of waiting) {
    if (seen.size > 5000) throw new Error('Walking stirs up too many states to visit them all.');
    for (const command of commandsFor('udlr.')) {
      simulationOf(environment).restore(snapshot);
      try {
        environment.perform(command);
      } catch (error) {
        if (error instanceof IllegalMove) continue;
        throw error;
      }
      if (isOpen(environment)) return true;
      const key = picture(environment).join();
      if (!seen.has(key)) waiting.push(simulationOf(environment).snapshot());
      seen.add(key);
    }
  }
  return false;
}

describe('the levels', () => {
  it('are six or more, each with a solution here', () => {
    expect(LEVELS.length).toBeGreaterThanOrEqual(6);
    expect(SOLUTIONS).toHaveLength(LEVELS.length);
  });

  describe.each(LEVELS.map((file, index) => ({ ...parseLevel(file), index })))('$title', ({ par, index }) => {
    it('is solved within par', () => {
      const environment = play(openLevel(index + 1), SOLUTIONS[index]);
      expect(environment.result).toMatch(/^You solved/);
      expect(environment.generation).toBeLessThanOrEqual(par);
    });

    it('is not solved by any amount of walking and waiting', () => {
      expect(opensWithoutTending(openLevel(index + 1))).toBe(false);
    });
  });

  it('begin with one that is won by walking up to each task in turn', () => {
    expect(play(openLevel(1), 'ruUdrrrruUdrrrruUdr').result).toMatch(/^You solved/);
  });

  it('would fail that search if frost alone could kill a weed that waiting spares', () => {
    const map = '####### #.....# #.WWW.# #.....# #.....# #@...E# #######';
    expect(isOpen(play(garden(map), '....'))).toBe(false);
    expect(opensWithoutTending(garden(map))).toBe(true);
  });

  it('follow one another, each on a board of its own size, and Restart keeps the level', () => {
    const environment = play(openLevel(1), SOLUTIONS[0]);
    environment.perform('next-level');
    const second = picture(environment);
    expect(second.join('')).toBe(parseLevel(LEVELS[1]).marks);
    play(environment, 'rrU').reset();
    expect([picture(environment), environment.generation]).toEqual([second, 0]);
  });

  it('are marked as solved with the fewest moves, and the last one leads to what is left and then to an ending', () => {
    const environment = play(openLevel(LEVELS.length), SOLUTIONS.at(-1));
    const badge = () =>
      simulationOf(environment)
        .registry.commands.find(({ name }) => name === 'level-1')
        .badge();
    environment.perform('next-level');
    expect(badge()).toBeUndefined();
    for (const solution of SOLUTIONS.slice(0, -1)) play(environment, solution).perform('next-level');
    expect(play(environment, SOLUTIONS.at(-1)).result).toContain('All 6 gardens are in bloom, in 117 moves');
    expect(() => environment.perform('next-level')).toThrow(IllegalMove);
    environment.perform('level-1');
    play(environment, `..${SOLUTIONS[0]}`);
    expect(badge()).toBe('✓ 15/15');
    expect(simulationOf(environment).registry.statusLines.at(-1).value()).toBeUndefined();
  });

  it.each([
    [4, 'rrrrrUrLUrU'],
    [5, 'UuuuUrUrURdrrdrRluLllDrR.D'],
    [6, 'llLddDlDRUlDrL.UURL'],
  ])('are not won by debris that covers the goals of level %i', (number, moves) => {
    const environment = play(openLevel(number), moves);
    expect([gardenOf(environment).emptyGoals(), gardenOf(environment).weeds(), isOpen(environment)]).toEqual([
      0,
      0,
      false,
    ]);
    expect(notesOf(environment)).toContain('would not stay filled');
  });

  it('play on from a save of the first release', () => {
    const environment = openLevel(1);
    environment.load(readFileSync('test/fixtures/saves/1/gardener-mid-play.json'));
    expect(play(environment, SOLUTIONS[1].slice(5)).result).toBe(
      'You solved Blocks in 16 moves, right on par!',
    );
  });
});

describe('a turn', () => {
  it('walks in four directions, across the edges, and takes one generation', () => {
    const environment = garden('@... .... ..E. ...+');
    expectBoard(play(environment, 'l'), '...@ .... ..E. ...+');
    expectBoard(play(environment, 'urr'), '.... .... ..E. .@.+');
    expectBoard(play(environment, 'd.'), '.@.. .... ..E. ...+');
    expect(environment.generation).toBe(6);
  });

  it('plants beside the avatar, or pulls what is there', () => {
    const environment = garden('...... ..W... .O@... ...... ...... .....E');
    expectBoard(play(environment, 'ULRD'), '...... ...... ..@O.. ..O... ...... .....E');
    expectBoard(play(garden('.... .W@. .... ...E'), 'LL'), '.... .O@. .... ...E');
  });

  it.each([
    ['O', 'r', 'A creature is in the way'],
    ['W', 'r', 'A weed is in the way'],
    ['T', 'r', 'A tree is in the way'],
    ['#', 'r', 'A wall is in the way'],
    ['T', 'R', 'A tree cannot be pulled'],
    ['#', 'R', 'Nothing grows on a wall'],
    ['.', 'D', 'Nothing grows on the exit'],
  ])('beside %s refuses %s, and no generation passes', (mark, move, reason) => {
    const environment = garden(`@${mark}. E.. ...`);
    const before = environment.save();
    expect(() => play(environment, move)).toThrow(reason);
    expect(environment.save()).toBe(before);
  });

  it('can be a click: beside the avatar to tend, on it to wait, and farther off or on the exit to walk', () => {
    const environment = garden('..... .@..E ..... ..... .....');
    for (const [x, y] of [
      [1, 2],
      [1, 1],
      [4, 0],
    ])
      environment.click(x, y);
    expectBoard(environment, '..... ..@.E .O... ..... .....');
    for (const [x, y] of [
      [4, 1],
      [4, 1],
    ])
      environment.click(x, y);
    expect(environment.result).toBe('You solved Test in 5 moves, right on par!');
  });
});

describe('a generation', () => {
  it('freezes the eight cells around the avatar, and no others', () => {
    const environment = garden(`
      ........
      .O......
      ..O.O...
      ...@....
      ..O...O.
      ........
      .......E`);
    expectBoard(
      play(environment, '.'),
      `
      ........
      ........
      ..O.O...
      ...@....
      ..O.....
      ........
      .......E`,
    );
  });

  it('bears nothing in the frost, on a wall or on the exit', () => {
    const environment = garden(`
      ..#........
      .OOO...OOO.
      ..E........
      ........@..
      ...........`);
    expectBoard(
      play(environment, '.'),
      `
      ..#.....O..
      ..O.....O..
      ..E........
      ........@..
      ...........`,
    );
  });

  it('keeps trees, lonely or crowded, and counts them as neighbors', () => {
    const environment = garden(`
      T.......
      ..O.O...
      ...T....
      ..O.O...
      ......@E
      ........`);
    expectBoard(
      play(environment, '.'),
      `
      T.......
      ...O....
      ..OTO...
      ...O....
      ......@E
      ........`,
    );
  });

  it.each([
    ['WWW', 'W'],
    ['WOW', 'W'],
    ['WTW', 'W'],
    ['OWO', 'O'],
    ['OOO', 'O'],
  ])('lets the parents %s bear %s', (parents, child) => {
    const environment = garden(`....... .${parents}... ....... ....... .....@E .......`);
    const column = picture(play(environment, '.')).map((row) => row[2]);
    expect(column.join('')).toBe(`${child}${parents[1]}${child}...`);
  });
});

describe('the exit', () => {
  // Between the two trees, one creature holds.
  const NOOK = 'T#T# #+## #@## #E##';

  it('stays shut for a creature that only the frost keeps alive', () => {
    expect(isOpen(play(garden('.+.. .@.. .E.. ....'), 'U'))).toBe(false);
  });

  it('needs every goal filled and every weed gone', () => {
    const map = '.T.T.... .#+#.... T#@W.... .#+#.... .T.T.... ......E.';
    expect(['UDR', 'UD', 'UR', 'DR'].map((moves) => isOpen(play(garden(map), moves)))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('does nothing while shut, and stays open once it has opened', () => {
    const environment = play(garden(NOOK), 'du');
    expect(environment.result).toBeNull();
    play(environment, 'UU');
    expect(gardenOf(environment).emptyGoals()).toBe(1);
    expect(environment.result).toBeNull();
    expect(play(environment, 'd').result).toMatch(/^You solved/);
  });

  it.each([
    ['Ud', 'in 2 moves, 3 under par!'],
    ['U....d', 'in 6 moves. Par is 5.'],
  ])('compares the moves %s with par', (moves, verdict) => {
    expect(play(garden(NOOK), moves).result).toBe(`You solved Test ${verdict}`);
  });
});

describe('a mistake in a level', () => {
  it.each([
    ['', 'line 1, column 1: this line must begin with "title:"'],
    ['title:\npar: 5', 'line 1, column 7: the title is missing'],
    ['title: A\npar:  few\nhint: B', 'line 2, column 7: the par must be a number'],
    ['title: A\npar: 5\n\n@E.', 'line 3, column 1: this line must begin with "hint:"'],
    [HEAD, 'line 4, column 1: the map is missing'],
    [`${HEAD.trim()}\nshape: Block\n\n@E.`, 'line 4, column 7: a shape is a name and its rows'],
    [`${HEAD}@E.\n.x.\n...`, 'line 6, column 2: "x" is not a mark'],
    [`${HEAD}@E.\n...\n..`, 'line 7, column 3: this row has 2 cells, but the first has 3'],
    [`${HEAD}@E.\n....\n...`, 'line 6, column 4: this row has 4 cells'],
    [`${HEAD}@E.\n...`, 'line 5, column 1: the map must be at least 3'],
    [`${HEAD}.E.\n...\n...`, 'line 5, column 1: the map has no gardener'],
    [`${HEAD}@..\n...\n...`, 'line 5, column 1: the map has no exit'],
    [`${HEAD}@E.\n...\n..@`, 'line 7, column 3: this is a second gardener'],
    [`${HEAD}@E.\nE..\n...`, 'line 6, column 1: this is a second exit'],
  ])('%j is reported at %s', (text, message) => {
    expect(() => parseLevel({ name: 'mine.txt', text })).toThrow(`mine.txt, ${message}`);
  });

  it('is not a Windows line ending', () => {
    const [file] = LEVELS;
    expect(parseLevel({ ...file, text: file.text.replaceAll('\n', '\r\n') })).toEqual(parseLevel(file));
  });

  it('is shown when the level is chosen, and the game goes on', () => {
    const files = [LEVELS[0], { name: 'mine.txt', text: `${HEAD}@E.\n.x.\n...` }];
    const environment = new Environment({ plugins: [createGardener(files)] });
    const { runner, notices } = drive(environment);
    runner.perform('level-2');
    expect(notices[0].text).toContain('mine.txt, line 6, column 2');
    expect(play(environment, SOLUTIONS[0]).result).toMatch(/^You solved Shade/);
  });
});

it('undo, and a save then load, restore weeds, the avatar, the exit, the moves and the level', () => {
  const stateOf = (game) => [picture(game), isOpen(game), game.generation, game.result, game.save()];
  const environment = openLevel(2);
  const { driver, runner } = drive(environment);
  const earlier = [];
  for (const command of [...commandsFor(SOLUTIONS[1]), 'next-level', 'walk-down']) {
    earlier.push(stateOf(environment));
    expect(runner.perform(command)).toBe(true);
  }
  const other = openLevel(5);
  for (const state of earlier.toReversed()) {
    driver.undo();
    expect(stateOf(environment)).toEqual(state);
    other.load(state.at(-1));
    expect(stateOf(other)).toEqual(state);
  }
  expect(play(other, SOLUTIONS[1]).result).toMatch(/^You solved Blocks/);
});

it('the preview shows what waiting would bring, and takes no turn', () => {
  const environment = garden('....... .OOO... ....... ....... .....@E .......');
  const { creatureLooks, layers } = simulationOf(environment).registry;
  const { Occupied } = environment.world.components;
  const labels = () =>
    cellsInOrder(environment.world).flatMap(
      (cell) => (Occupied[cell] ? creatureLooks : layers.over)[0](cell)?.label ?? [],
    );
  expect(labels()).toEqual(['creature', 'creature', 'creature']);
  environment.perform('preview');
  expect(labels()).toEqual(['birth next', 'dying creature', 'creature', 'dying creature', 'birth next']);
  expect(environment.generation).toBe(0);
});
