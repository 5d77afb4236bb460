import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Cell, Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { anyBoard, check } from '../support/arbitraries.ts';
import { actTimes, board, cellsOf, GLIDER, withCells } from '../support/boards.ts';

describe('Cell', () => {
  it('is read-only', () => {
    const cell = new Cell(true);
    expect(() => (cell.occupied = false)).toThrow(TypeError);
    expect([cell.occupied, new Cell(false).occupied]).toEqual([true, false]);
  });

  it('stays as it was when the board moves on', () => {
    const environment = board('O');
    const cell = environment.cellAt(0, 0);
    environment.act();
    expect([cell.occupied, environment.cellAt(0, 0).occupied]).toEqual([true, false]);
  });
});

describe('a new environment', () => {
  it('is 20 × 20 under Life with dead edges', () => {
    expect(new Environment()).toMatchObject({
      width: 20,
      height: 20,
      edges: 'dead',
      rule: 'B3/S23',
      generation: 0,
    });
  });

  it('fills about 40% of its cells, or as many as the density says', () => {
    const share = (density) =>
      new Environment({ width: 100, height: 100, seed: 5, density }).population / 10_000;
    expect(share(undefined)).toBeCloseTo(0.4, 1);
    expect([share(0), share(1)]).toEqual([0, 1]);
  });

  it('deals unrelated boards from neighboring seeds', () => {
    const [first, second] = [1, 2].map((seed) =>
      cellsOf(new Environment({ width: 50, height: 50, seed })).map(String),
    );
    expect(first.filter((cell) => second.includes(cell)).length / first.length).toBeCloseTo(0.4, 1);
  });

  it('takes its size and edges from a grid in the rule', () => {
    expect(new Environment({ rule: '23/36:T30,10' })).toMatchObject({
      width: 30,
      height: 10,
      edges: 'wrap',
      rule: 'B36/S23',
    });
  });

  it.each([
    [0, /width cannot be 0: .*1 or more/],
    [-1, /-1/],
    [2.5, /2\.5.*whole/],
    [NaN, /NaN/],
    ['20', /"20"/],
    [100_000, /100000 × 100000.*4,194,304/],
    [{ width: 1, height: 1_000_000, edges: 'none' }, /too large/],
    [{ rule: 'B3/S29' }, /B3\/S29/],
    [{ rule: 'W30' }, /Wolfram.*not supported/],
    [{ rule: 'B3/S23:T30,10', width: 20 }, /width to 30, not 20/],
    [{ edges: 'mirror' }, /"mirror".*dead, wrap or none/],
    [{ density: 2 }, /density cannot be 2: .*0 to 1/],
    [{ seed: 0.5 }, /seed cannot be 0\.5/],
  ])('refuses %j', (options, message) => {
    expect(() => new Environment(options)).toThrow(RangeError);
    expect(() => new Environment(options)).toThrow(message);
  });

  it.each([
    [-1, 0],
    [20, 0],
    [0, 20],
    [0.5, 0],
    [NaN, 0],
  ])('has no cell (%d, %d)', (x, y) => {
    expect(() => new Environment(20).cellAt(x, y)).toThrow(RangeError);
    expect(() => new Environment(20).setCell(x, y, true)).toThrow(RangeError);
  });
});

describe('the start', () => {
  it('restarting a random board twice gives three boards, and the same seed gives the same three', () => {
    const threeBoards = () => {
      const environment = new Environment({ seed: 9 });
      return [0, 1, 2].map(() => {
        const cells = String(cellsOf(environment));
        actTimes(environment, 3).reset();
        return cells;
      });
    };
    expect(new Set(threeBoards()).size).toBe(3);
    expect(threeBoards()).toEqual(threeBoards());
  });

  it('the seed that it shows deals the board that it shows', () => {
    const environment = new Environment({ seed: 9 });
    environment.deal();
    expect(cellsOf(new Environment({ seed: environment.seed }))).toEqual(cellsOf(environment));
  });

  it('is what was drawn at generation 0, and not what was drawn later', () => {
    const environment = actTimes(withCells(GLIDER), 4);
    environment.setCell(15, 15, true);
    for (let i = 0; i < 2; i++) {
      environment.reset();
      expect([environment.generation, cellsOf(environment)]).toEqual([0, GLIDER]);
      environment.act();
    }
  });

  it('is an opened pattern, at its own generation', () => {
    const environment = Environment.fromPattern(parsePattern('#CXRLE Gen=100\nx = 3, y = 3\nbo$2bo$3o!'));
    environment.setCell(9, 9, true);
    actTimes(environment, 3).reset();
    expect([environment.generation, cellsOf(environment)]).toEqual([100, GLIDER]);
  });

  it('is forgotten by a new deal', () => {
    const environment = new Environment({ seed: 1 });
    environment.setCell(0, 0, true);
    environment.deal();
    environment.reset();
    expect(cellsOf(environment)).toEqual(cellsOf(new Environment({ seed: 3 })));
  });
});

describe('patterns', () => {
  it('keep their coordinates on the unbounded plane', () => {
    const environment = Environment.fromPattern(parsePattern('#Life 1.06\n-3 7\n1000000 -2'));
    expect([environment.edges, ...cellsOf(environment).map(String)]).toEqual(['none', '1000000,-2', '-3,7']);
  });

  it('have their origin at the middle of a grid', () => {
    const pattern = parsePattern('x = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!');
    const environment = Environment.fromPattern(pattern);
    expect(cellsOf(environment)).toEqual(GLIDER.map(([x, y]) => [x + 4, y + 3]));
    expect(formatPattern(environment.toPattern())).toBe(formatPattern(pattern));
  });

  it('are loaded whole, or refused with both sizes', () => {
    expect(Environment.fromPattern(parsePattern('20o!'), { width: 20, height: 5 }).population).toBe(20);
    expect(() => Environment.fromPattern(parsePattern('21o!'), { width: 20, height: 5 })).toThrow(
      /21 × 1.*20 × 5/,
    );
    expect(() => Environment.fromPattern(parsePattern('300000o!'))).toThrow(
      /300000 × 1.*2048 × 2048.*lifefield run/,
    );
    expect(() => Environment.fromPattern(parsePattern('x=1,y=1,rule=B3/S23:T5000,5000\no!'))).toThrow(
      /5000 × 5000/,
    );
  });

  it('evolve gives what the ECS gives', () => {
    check(
      fc.property(anyBoard, fc.nat(25), (options, generations) => {
        const environment = new Environment(options);
        const evolved = evolve(environment.toPattern(), generations);
        expect(formatPattern(evolved)).toBe(formatPattern(actTimes(environment, generations).toPattern()));
      }),
      60,
    );
  });
});
