import { readFileSync } from 'node:fs';
import { entityAt, Environment, IllegalMove } from 'lifefield';
import { describe, expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { easyBot, hardBot } from '../../src/games/duel/bots.ts';
import duel from '../../src/games/duel/index.ts';
import { BLUE, RED } from '../../src/games/duel/rules.ts';
import releasedDuel from '../fixtures/releases/c54417d/games/duel/index.ts';
import { PLAY_ON } from '../release/play.ts';
import { cellsOf, drive } from '../support/boards.ts';
import { deal, makeMove, picture, position, stateOf, think } from './duel-boards.ts';

function expectBoard(environment, drawing) {
  const rows = drawing.trim().split(/\s+/);
  expect(picture(environment, rows[0].length, rows.length)).toEqual(rows);
}

/** What a screen reader says of a cell. */
function describeCell(environment, x, y) {
  const { world, registry } = simulationOf(environment);
  const { creatureLooks, layers } = registry;
  const cell = entityAt(world, x, y);
  const looks = [...(world.components.Occupied[cell] ? creatureLooks : []), ...layers.over];
  return looks.flatMap((look) => look(cell)?.label ?? []).join(', ');
}

const TWO_BLOCKS = `
  RR...BB
  RR...BB`;

describe('the deal', () => {
  it.each([1, 2, 3])('turns forty cells of both colors into the bottom half, swapped (seed %i)', (seed) => {
    const environment = deal(seed);
    expect([environment.width, environment.height]).toEqual([18, 16]);
    const cells = picture(environment).join('');
    const [top, bottom] = [cells.slice(0, 144), cells.slice(144)];
    expect(top.replaceAll('.', '')).toMatch(/^(?=.*R)(?=.*B)[RB]{40}$/);
    const turned = top
      .split('')
      .toReversed()
      .map((mark) => ({ R: 'B', B: 'R' })[mark] ?? mark);
    expect(bottom).toBe(turned.join(''));
  });

  it('is the same for a seed and after Restart, and different for another seed', () => {
    const environment = deal(5);
    environment.perform('pass');
    environment.reset();
    expect(picture(environment)).toEqual(picture(deal(5)));
    expect(picture(environment)).not.toEqual(picture(deal(6)));
  });
});

describe('a move', () => {
  it("is red's first, then blue's, with one generation after each", () => {
    const environment = deal();
    const turns = [0, 1, 2].map(() => {
      const { turn, generation } = stateOf(environment);
      environment.perform('pass');
      return [turn, generation];
    });
    expect(turns).toEqual([
      [RED, 0],
      [BLUE, 1],
      [RED, 2],
    ]);
  });

  it.each([
    ['own', 'R'],
    ['enemy', 'B'],
  ])('kills an %s creature', (_, color) => {
    const environment = position(`RR...BB RR...BB ....... ....... .${color.repeat(3)}...`);
    makeMove(environment, [1, 4]);
    expectBoard(environment, 'RR...BB RR...BB ....... ....... ....... .......');
  });

  it('creates a creature of its own color for two sacrifices', () => {
    const environment = position(`
      BB...R.R
      ........
      ........
      ...RR...
      ...RR...`);
    makeMove(environment, [0, 1], [5, 0], [7, 0]);
    expectBoard(
      environment,
      `
      BB......
      RB......
      ........
      ...RR...
      ...RR...`,
    );
  });

  it('pays for a birth with creatures that would have lived', () => {
    const environment = position(`RR...BB RR...BB ....... ....... RR..... RR.....`);
    makeMove(environment, [10, 10], [0, 0], [1, 0]);
    expectBoard(environment, '.....BB .....BB ....... ....... RR..... RR.....');
  });

  it('is a blue birth when blue makes it', () => {
    const environment = position(`RR...BB RR...BB ....... ....... BB..... B.B.... .B.....`);
    environment.perform('pass');
    makeMove(environment, [2, 6], [5, 0], [6, 0]);
    expectBoard(environment, 'RR..... RR..... ....... ....... BB..... B.B.... .BB....');
  });

  it('may be a pass, and nothing lives past the edge', () => {
    const environment = position('RRR...BB ......BB');
    environment.perform('pass');
    expectBoard(environment, '.R....BB .R....BB');
    expect(environment.population).toBe(6);
  });

  it.each([
    ['RRR', 'R'],
    ['RBR', 'R'],
    ['BRB', 'B'],
    ['BBB', 'B'],
  ])('lets the parents %s bear %s, while a survivor keeps its color', (parents, child) => {
    const environment = position(`... ${parents}`);
    environment.perform('pass');
    expectBoard(environment, `.${child}. .${parents[1]}. .${child}.`);
  });
});

describe('an illegal move', () => {
  it.each([
    ['sacrifices an enemy', [[3, 5]], (game) => game.click(5, 0), /only red creatures/],
    ['passes with a cell marked', [[0, 0]], (game) => game.perform('pass'), /Unmark first/],
    ['sacrifices nothing', [[3, 5]], (game) => game.perform('confirm'), /costs two/],
    [
      'sacrifices one',
      [
        [3, 5],
        [0, 0],
      ],
      (game) => game.perform('confirm'),
      /costs two/,
    ],
    [
      'sacrifices three',
      [
        [3, 5],
        [0, 0],
        [1, 0],
      ],
      (game) => game.click(0, 1),
      /only two/,
    ],
  ])('that %s says why and changes nothing', (_, clicks, attempt, reason) => {
    const environment = position(TWO_BLOCKS);
    for (const [x, y] of clicks) environment.click(x, y);
    const before = environment.save();
    expect(() => attempt(environment)).toThrow(IllegalMove);
    expect(() => attempt(environment)).toThrow(reason);
    expect(environment.save()).toBe(before);
  });

  it.each([
    [
      [
        [3, 5],
        [0, 0],
        [0, 0],
      ],
      /two different/,
    ],
    [
      [
        [5, 0],
        [0, 0],
        [1, 0],
      ],
      /needs an empty cell/,
    ],
    [[[18, 0]], /off the board/],
  ])('is refused from a bot too: %j', (cells, reason) => {
    const environment = position(TWO_BLOCKS);
    const before = environment.save();
    expect(() => environment.get(duel).rules.play(cells.map(([x, y]) => ({ x, y })))).toThrow(reason);
    expect(environment.save()).toBe(before);
  });

  it('is any birth for a color with one creature', () => {
    expect(() => position('RB BB').click(5, 5)).toThrow('Red has only one');
  });
});

describe('the result', () => {
  it('is judged after the generation', () => {
    const environment = position('RR...BBB RR......');
    environment.perform('pass');
    expect(environment.result).toBeNull();
    environment.perform('pass');
    expect(environment.result).toBe('Red wins!');
  });

  it('is a loss for a mover who dies out', () => {
    const environment = position('R....BB .....BB');
    environment.perform('pass');
    expect(environment.result).toBe('Blue wins!');
    expect(() => environment.perform('pass')).toThrow('The game is over.');
  });

  it('is a draw if the last enemy is killed and the killer then dies too', () => {
    const environment = position('R...B');
    makeMove(environment, [4, 0]);
    expect(environment.result).toMatch(/^A draw: both colors died out/);
  });

  it('is a draw after 100 moves by each side', () => {
    const environment = position(TWO_BLOCKS);
    for (let move = 0; move < 199; move++) environment.perform('pass');
    expect(environment.result).toBeNull();
    environment.perform('pass');
    expect(environment.result).toMatch(/^A draw: .* 100 moves/);
  });

  it('is still a win on the very last move', () => {
    const environment = position('RR...B. RR..B.B .....B.');
    for (let move = 0; move < 198; move++) environment.perform('pass');
    makeMove(environment, [5, 0]);
    environment.perform('pass');
    expect([environment.generation, environment.result]).toEqual([200, 'Red wins!']);
  });
});

describe('choosing', () => {
  it('previews a pass, then the marked move, and leaves the board alone', () => {
    const environment = position('..... .RBR.');
    const column = () => [0, 1, 2].map((y) => describeCell(environment, 2, y));
    expect(column()).toEqual(['red birth next', 'blue creature', 'red birth next']);
    environment.click(1, 1);
    expect(column()).toEqual(['', 'dying blue creature', '']);
    expect(describeCell(environment, 1, 1)).toBe('dying red creature, marked to die');
    expectBoard(environment, '..... .RBR. .....');
    expect(environment.generation).toBe(0);
  });

  it('previews exactly the generation that follows', () => {
    const environment = deal(3);
    for (let turn = 0; turn < 6; turn++) {
      for (const { x, y } of think(hardBot, environment).move) environment.click(x, y);
      const foreseen = picture(environment).map((row, y) =>
        row.replace(/./g, (_, x) => {
          const words = describeCell(environment, x, y);
          return /(red|blue) birth|^(red|blue) creature/.exec(words)?.[0][0].toUpperCase() ?? '.';
        }),
      );
      environment.perform('confirm');
      expect(picture(environment)).toEqual(foreseen);
    }
  });

  it('unmarks a cell on a second click, and moves a birth to another empty cell', () => {
    const environment = position(TWO_BLOCKS);
    const marked = () =>
      [
        [0, 0],
        [1, 0],
        [9, 9],
        [8, 8],
      ].map(([x, y]) => describeCell(environment, x, y).includes('marked'));
    for (const [x, y] of [
      [9, 9],
      [0, 0],
      [1, 0],
      [0, 0],
      [8, 8],
    ])
      environment.click(x, y);
    expect(marked()).toEqual([false, true, false, true]);
    environment.click(8, 8);
    expect(marked()).toEqual([false, false, false, false]);
  });
});

it('undo, and a save then load, restore colors, score and turn', () => {
  const environment = deal(7);
  const { driver, runner } = drive(environment);
  const earlier = [];
  while (environment.result === null) {
    earlier.push({ state: stateOf(environment), save: environment.save() });
    const bot = environment.generation % 2 === 0 ? hardBot : easyBot;
    const { move } = think(bot, environment);
    for (const { x, y } of move) runner.click(x, y);
    runner.perform(move.length > 0 ? 'confirm' : 'pass');
  }
  expect(earlier.length).toBeGreaterThan(4);
  const other = deal(8, 'hard');
  for (const { state, save } of earlier.toReversed()) {
    driver.undo();
    expect(stateOf(environment)).toEqual(state);
    expect(environment.save()).toBe(save);
    other.load(save);
    expect(stateOf(other)).toEqual(state);
  }
});

it('the bot leaves the player a second to see their own move', () => {
  const environment = new Environment({ plugins: [duel], seed: 3 });
  const { runner, pass } = drive(environment);
  runner.perform('pass');
  pass(1000);
  expect(environment.generation).toBe(1);
  pass(300);
  expect(environment.generation).toBe(2);
});

it('a save of the first release plays on as the first release would', () => {
  const [then, now] = [releasedDuel, duel].map((plugin) => {
    const environment = new Environment({ plugins: [plugin] });
    environment.load(readFileSync('test/fixtures/saves/1/duel-mid-play.json'));
    return PLAY_ON.duel({ environment, see: () => ({ cells: cellsOf(environment) }) });
  });
  expect(now).toHaveLength(5);
  expect(now).toEqual(then);
});
