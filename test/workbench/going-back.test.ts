import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { resolveOptions } from '../../src/engine/state/options.ts';
import { Environment, evolve, formatPattern, parsePattern } from '../../src/index.ts';
import { engineCommands } from '../../src/session/commands.ts';
import { timeCommands } from '../../src/workbench/speed/commands.ts';
import { reshape } from '../../src/workbench/settings/reshape.ts';
import { startJump } from '../../src/workbench/speed/jump.ts';
import { anyEdges, check } from '../support/arbitraries.ts';
import { actTimes, cellsOf, drive, GLIDER, withCells } from '../support/boards.ts';
import { herd } from '../support/herd.ts';

const R_PENTOMINO = parsePattern('b2o$2o$bo!');
const textOf = (environment) => formatPattern(environment.toPattern());

function play(environment) {
  const run = drive(environment, { paused: true });
  const goTo = (generation) => (startJump(run.runner, generation), run.pass(10));
  const edit = (x, y) => run.runner.change('edit', () => environment.setCell(x, y, true));
  const samples = () => run.trail.samples().map(({ generation, population }) => [generation, population]);
  return { ...run, environment, goTo, edit, samples };
}

describe('an earlier generation is worked out again', () => {
  it('for a step back after a jump, and for a jump back, and redo returns', () => {
    const { driver, environment, goTo } = play(Environment.fromPattern(R_PENTOMINO));
    const expectAt = (generation) =>
      expect(textOf(environment)).toBe(formatPattern(evolve(R_PENTOMINO, generation)));
    goTo(1103);
    for (const generation of [1102, 1101]) {
      expect(driver.stepBack()).toBe(true);
      expectAt(generation);
    }
    goTo(500);
    expectAt(500);
    while (driver.redo());
    expectAt(1103);
  });

  it('whatever jumps, steps and edits came before', () => {
    const move = fc.oneof(fc.nat(700), fc.constantFrom('step', 'stepBack', 'edit'));
    check(
      fc.property(
        anyEdges,
        fc.nat(),
        fc.array(move, { minLength: 4, maxLength: 9 }),
        (edges, seed, moves) => {
          const options = { width: 12, height: 12, edges, seed };
          const { driver, environment, goTo, edit } = play(new Environment(options));
          /** The generations at which a block was drawn. Going back before one takes it away. */
          let edits = [];
          const block = (draw) => [0, 1, 2, 3].forEach((i) => draw(5 + (i & 1), 5 + (i >> 1)));
          for (const each of moves) {
            const expected = {
              step: environment.generation + 1,
              stepBack: Math.max(0, environment.generation - 1),
            }[each];
            if (each === 'edit') {
              block(edit);
              edits.push(environment.generation);
            } else if (typeof each === 'string') driver[each]();
            else if (each !== environment.generation) goTo(each);
            if (each !== 'edit') expect(environment.generation).toBe(expected ?? each);
            edits = edits.filter((generation) => generation <= environment.generation);
          }
          let twin = new Environment(options);
          const advance = (to) => Environment.fromPattern(evolve(twin.toPattern(), to - twin.generation));
          for (const generation of edits) {
            twin = advance(generation);
            block((x, y) => twin.setCell(x, y, true));
          }
          expect(textOf(environment)).toBe(textOf(advance(environment.generation)));
        },
      ),
      30,
    );
  });

  it('with all that plugins declared', () => {
    const start = () => new Environment({ width: 8, height: 8, seed: 1, plugins: [herd] });
    const { driver, environment, goTo } = play(start());
    goTo(40);
    driver.stepBack();
    expect(environment.save()).toBe(actTimes(start(), 39).save());
  });

  it.each([
    ['a drawing', () => withCells(GLIDER, { edges: 'wrap' })],
    ['a random board', () => new Environment({ seed: 3 })],
  ])('from the beginning of %s that was loaded with no history', (_, make) => {
    const loaded = new Environment(1);
    loaded.load(actTimes(make(), 30).save());
    play(loaded).goTo(12);
    expect(loaded.save()).toBe(actTimes(make(), 12).save());

    loaded.load(actTimes(make(), 30).save());
    const { runner, driver } = play(loaded);
    const command = timeCommands(runner).find(({ name }) => name === 'step-back');
    expect([command.enabled(), command.run()]).toEqual([true, expect.stringMatching(/^Generation 29,/)]);
    expect(loaded.save()).toBe(actTimes(make(), 29).save());
    while (driver.stepBack());
    expect([loaded.save(), command.enabled()]).toEqual([make().save(), false]);
  });

  it('from the start when it is before an edit, which redo brings back', () => {
    const environment = actTimes(withCells(GLIDER), 8);
    environment.setCell(15, 15, true);
    const edited = environment.save();
    const { driver, goTo, notices } = play(environment);
    for (const [goBack, generation] of [
      [() => goTo(5), 5],
      [() => driver.stepBack(), 7],
    ]) {
      environment.load(edited);
      goBack();
      expect(environment.save()).toBe(actTimes(withCells(GLIDER), generation).save());
      expect(notices.at(-1).text).toMatch(/without what you drew later/);
      driver.redo();
      expect(environment.save()).toBe(edited);
    }
  });

  it('but a step back stops at a change of rule, from which the start leads elsewhere', () => {
    const { driver, runner, environment, goTo, notices } = play(Environment.fromPattern(R_PENTOMINO));
    const { simulation } = runner;
    goTo(30);
    const changed = reshape(simulation.snapshot(), resolveOptions({ rule: 'B3/S2' }, simulation.settings));
    runner.change('board', () => simulation.restore(changed));
    expect([driver.stepBack(), environment.generation]).toEqual([false, 30]);
    expect(notices.at(-1).text).toMatch(/no record of generation 29/);
  });

  it.each([
    [5000, 4980],
    [12, 0],
  ])('for each of twenty presses at generation %i, though the first is still under way', (from, to) => {
    const { runner, environment, goTo, pass } = play(Environment.fromPattern(R_PENTOMINO));
    goTo(from);
    for (let i = 0; i < 20; i++) runner.stepBack(() => false);
    pass(100);
    expect(textOf(environment)).toBe(formatPattern(evolve(R_PENTOMINO, to)));
  });

  it('and presses that wait are forgotten when the step back is canceled', () => {
    const { driver, runner, environment, goTo } = play(Environment.fromPattern(R_PENTOMINO));
    goTo(5000);
    for (let i = 0; i < 5; i++) runner.stepBack(() => false);
    runner.jobs.cancel();
    driver.stepBack();
    expect(environment.generation).toBe(4999);
  });

  it('and is refused where a later edit would be missing from it', () => {
    const environment = actTimes(withCells(GLIDER), 3);
    environment.setCell(9, 9, true);
    const { runner } = play(actTimes(environment, 9));
    expect(() => startJump(runner, 5)).toThrow(/no record of generation 5/);
    expect([environment.generation, runner.jobs.progress]).toEqual([12, undefined]);
  });
});

describe('the trail of populations', () => {
  it('has real samples across a jump, and goes back and forth with the board', () => {
    const { driver, goTo, edit, samples } = play(Environment.fromPattern(R_PENTOMINO));
    goTo(1103);
    const whole = samples();
    expect([whole.length, whole[500], whole[821]]).toEqual([1104, [500, 174], [821, 319]]);
    goTo(500);
    expect(samples()).toEqual(whole.slice(0, 501));
    edit(900, 900);
    goTo(600);
    const edited = samples();
    driver.undo();
    expect(samples()).toEqual(whole.slice(0, 501));
    driver.redo();
    expect(samples()).toEqual(edited);
  });

  it('has only true samples of a long jump, and comes back with an earlier board', () => {
    const { driver, runner, environment, goTo, samples } = play(Environment.fromPattern(R_PENTOMINO));
    goTo(4500);
    const long = samples();
    for (const [generation, population] of [long[1], long[200], long[777]])
      expect(population).toBe(evolve(R_PENTOMINO, generation).population);
    runner.change('deal', () => environment.deal());
    expect(samples()).toEqual([[0, environment.population]]);
    driver.undo();
    expect(samples()).toEqual(long);
  });

  it('knows the highest population after its sample has gone, but not before it came', () => {
    const { trail, goTo } = play(Environment.fromPattern(R_PENTOMINO));
    for (const generation of [1500, 3000, 3200, 4500, 6000, 7500, 900]) {
      goTo(generation);
      expect(trail.peak).toEqual({ generation: 821, population: 319 });
    }
    goTo(0);
    expect(trail.peak).toEqual({ generation: 0, population: 5 });
  });

  it('keeps the latest 2,000', () => {
    const { driver, samples } = play(new Environment(3));
    for (let i = 0; i < 4100; i++) driver.step();
    expect([samples().length, samples()[0][0]]).toEqual([2000, 2101]);
  });
});

describe('Restart', () => {
  const restart = ({ runner }) =>
    engineCommands(runner)
      .find(({ name }) => name === 'restart')
      .run();

  it('goes back to what was first drawn on a running random board, even after a load', () => {
    const environment = actTimes(new Environment({ seed: 1 }), 7);
    for (const [x, y] of cellsOf(environment)) environment.setCell(x, y, false);
    environment.load(environment.save());
    for (const [x, y] of GLIDER) environment.setCell(x, y, true);
    const run = play(actTimes(environment, 9));
    void restart(run);
    expect([environment.generation, cellsOf(environment), run.notices]).toEqual([7, GLIDER, []]);
  });

  it.each([
    ['a drawing', () => withCells(GLIDER)],
    ['a game', () => new Environment({ seed: 1, plugins: [herd] })],
  ])('says so when it drops later edits of %s, and offers an undo', (_, make) => {
    const run = play(actTimes(make(), 4));
    run.edit(15, 15);
    const before = run.environment.save();
    void restart(run);
    expect(run.notices).toEqual([{ text: expect.stringMatching(/^Restart took away/), undoable: true }]);
    run.driver.undo();
    expect(run.environment.save()).toBe(before);
  });
});
