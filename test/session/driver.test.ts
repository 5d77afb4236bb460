import { describe, expect, it } from 'vitest';
import { Environment, formatPattern, parsePattern } from '../../src/index.ts';
import { timeCommands } from '../../src/workbench/speed/commands.ts';
import { startJump } from '../../src/workbench/speed/jump.ts';
import { actTimes, board, cellsOf, drive, GLIDER, withCells } from '../support/boards.ts';

const withSystem = (system) => ({ name: 'test', setup: (game) => game.addSystem('after', system) });
const command = (runner, name) => timeCommands(runner).find((row) => row.name === name);

describe('time', () => {
  it.each([4, 16, 100, 400])('runs 5 generations a second in frames of %i ms', (frameLength) => {
    const { driver, pass } = drive(new Environment(20));
    pass(4000, frameLength);
    expect(driver.environment.generation).toBe(20);
  });

  it('does not catch up after a hidden tab', () => {
    const { driver, pass } = drive(new Environment(20));
    pass(60_000, 60_000);
    pass(100);
    expect(driver.environment.generation).toBe(1);
  });

  it('stands still while paused, and for good once stopped', () => {
    const { driver, pass } = drive(new Environment(20));
    driver.pause();
    pass(1000);
    driver.resume();
    pass(200);
    driver.stop();
    driver.resume();
    pass(1000);
    expect([driver.running, driver.environment.generation]).toEqual([false, 1]);
  });

  it('steps through the speeds, and stays at each end', () => {
    const { runner } = drive(new Environment(20));
    const press = (name, times) =>
      Array.from({ length: times }, () => (command(runner, name).run(), runner.clockwork.speed));
    expect(press('slower', 3)).toEqual([2, 1, 1]);
    expect(press('faster', 15)).toEqual([
      2,
      5,
      10,
      20,
      60,
      200,
      1000,
      1e4,
      1e5,
      1e6,
      1e7,
      1e8,
      1e9,
      Infinity,
      Infinity,
    ]);
  });

  it.each([-1, NaN, Infinity, '5'])('refuses the period %s', (period) => {
    expect(() => (drive(new Environment(5)).driver.simulationPeriod = period)).toThrow(/simulation period/);
  });

  it('reports the speed that it reaches when generations are slow', () => {
    const run = drive(new Environment({ plugins: [withSystem(() => run.spend(90))] }));
    run.driver.simulationPeriod = 1000 / 60;
    run.pass(500);
    expect(run.runner.clockwork.shortfall).toBeCloseTo(10, 0);
  });
});

describe('fast-forward', () => {
  it.each(['dead', 'wrap', 'none'])(
    'gives the board that the ECS gives, with %s edges and an edit on the way',
    (edges) => {
      const options = { width: 37, height: 21, edges, seed: 4 };
      const { driver, pass } = drive(new Environment(options));
      driver.simulationPeriod = 1;
      const slow = new Environment(options);
      for (const generations of [70, 50]) {
        pass(generations);
        expect(formatPattern(driver.environment.toPattern())).toBe(
          formatPattern(actTimes(slow, generations).toPattern()),
        );
        for (const environment of [driver.environment, slow])
          for (const [x, y] of GLIDER) environment.setCell(x, y, true);
      }
    },
  );

  it('runs every generation when a plugin has systems', () => {
    let runs = 0;
    const { driver, pass } = drive(new Environment({ plugins: [withSystem(() => runs++)] }));
    driver.simulationPeriod = 1;
    pass(100);
    expect([runs, driver.environment.generation]).toEqual([100, 100]);
  });

  it('keeps the start', () => {
    const { driver, pass } = drive(withCells(GLIDER, { edges: 'none' }));
    driver.simulationPeriod = 1;
    pass(100);
    driver.environment.reset();
    expect(cellsOf(driver.environment)).toEqual(GLIDER);
  });

  it('pauses whole, and offers the result, when it outgrows the board', () => {
    const environment = Environment.fromPattern(
      parsePattern(`#CXRLE Pos=${2 ** 30 - 60},0\nx=3,y=3\nbo$2bo$3o!`),
    );
    const { driver, pass, notices } = drive(environment);
    driver.simulationPeriod = 1;
    pass(400);
    expect([driver.running, environment.population]).toEqual([false, 5]);
    expect(notices[0].error.pattern.generation).toBe(environment.generation + 10);
  });
});

describe('a jump', () => {
  function beginJump() {
    const run = drive(new Environment({ seed: 2, plugins: [withSystem(() => run.spend(5))] }), {
      paused: true,
    });
    startJump(run.runner, 30);
    run.pass(20);
    return { ...run, environment: run.driver.environment };
  }

  it('leaves the board alone until it arrives, and can be stepped back into', () => {
    const { driver, runner, pass, environment } = beginJump();
    expect([runner.jobs.progress.label, environment.generation]).toEqual(['Generation 6 of 30', 0]);
    pass(200);
    expect(cellsOf(environment)).toEqual(cellsOf(actTimes(new Environment({ seed: 2 }), 30)));
    driver.stepBack();
    expect(cellsOf(environment)).toEqual(cellsOf(actTimes(new Environment({ seed: 2 }), 29)));
  });

  it('goes on beside a job of another kind, which Cancel ends first', () => {
    const { runner, pass, environment } = beginJump();
    function* steps() {
      for (;;) yield { label: 'Identifying', waiting: true };
    }
    runner.jobs.start({ kind: 'question', steps: steps(), outlasts: 'generations' });
    runner.jobs.cancel();
    expect(runner.jobs.progress.label).toBe('Generation 6 of 30');
    runner.jobs.start({ kind: 'question', steps: steps(), outlasts: 'generations' });
    pass(200);
    expect([environment.generation, runner.jobs.progress.label]).toEqual([30, 'Identifying']);
  });

  it('gives way to another jump, and says so', () => {
    const { runner, pass, environment, notices } = beginJump();
    startJump(runner, 50);
    pass(400);
    expect([environment.generation, notices[0].text]).toEqual([
      50,
      'The jump to generation 30 was canceled.',
    ]);
  });

  it('is discarded by an edit, which stays', () => {
    const { runner, pass, environment, notices } = beginJump();
    const occupied = !environment.cellAt(3, 3).occupied;
    environment.setCell(3, 3, occupied);
    pass(200);
    expect([runner.jobs.progress, environment.generation, environment.cellAt(3, 3).occupied]).toEqual([
      undefined,
      0,
      occupied,
    ]);
    expect(notices[0].text).toMatch(/canceled/);
  });
});

describe('a job', () => {
  function startJob(outlasts) {
    const run = drive(new Environment(20), { paused: true });
    const log = [];
    function* steps() {
      try {
        for (let i = 0; i < 5; i++) yield { label: 'Working', waiting: true };
        return () => log.push('finished');
      } finally {
        log.push('released');
      }
    }
    run.runner.jobs.start({ steps: steps(), outlasts });
    return { ...run, log };
  }
  const events = {
    step: ({ driver }) => driver.step(),
    deal: ({ driver, runner }) => runner.change('deal', () => driver.environment.deal()),
    stop: ({ driver }) => driver.stop(),
  };

  it.each([
    ['nothing', []],
    ['generations', ['step']],
    ['anything', ['step', 'deal']],
  ])('that outlasts %s finishes after %j, and is always released', (outlasts, survived) => {
    for (const [name, happen] of Object.entries(events)) {
      const run = startJob(outlasts);
      happen(run);
      run.pass(100);
      expect(run.log, name).toEqual(survived.includes(name) ? ['released', 'finished'] : ['released']);
    }
  });
});

describe('the end of a board', () => {
  function endingAfter(environment, generations) {
    const { driver, settling } = drive(environment);
    for (let i = 0; i < generations; i++) driver.step();
    return settling.describe();
  }

  it('says that it died out, and which key restarts', () => {
    expect(endingAfter(board('O'), 1)).toMatch(/died out.*R to restart/);
  });

  it('gives the period as soon as the board repeats', () => {
    expect(endingAfter(board('OO OO'), 1)).toMatch(/settled with period 1:/);
    expect(endingAfter(board('... OOO ...'), 1)).toBeUndefined();
    expect(endingAfter(board('... OOO ...'), 2)).toMatch(/period 2:.*R to restart/);
  });

  it('finds periods up to 256, and takes no traveling glider for one', () => {
    expect(endingAfter(withCells(GLIDER, { width: 64, height: 64, edges: 'wrap' }), 256)).toMatch(
      /period 256:/,
    );
    expect(endingAfter(withCells(GLIDER, { edges: 'none' }), 300)).toBeUndefined();
  });

  it('finds the true period at a speed that skips generations', () => {
    const { driver, settling, pass } = drive(withCells(GLIDER, { width: 6, height: 6, edges: 'wrap' }));
    driver.simulationPeriod = 1;
    pass(500);
    expect(settling.describe()).toMatch(/period 24:/);
  });

  it('takes it back after an edit', () => {
    const { driver, settling } = drive(board('OO.. OO..'));
    driver.step();
    driver.environment.setCell(3, 0, true);
    expect(settling.describe()).toBeUndefined();
  });
});
