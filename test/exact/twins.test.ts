// The same input always leads to the same future, whatever else has happened to an environment on the way.
import { observe, onAdd, onRemove, query } from 'bitecs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countNeighbors, entityAt, Environment, IllegalMove } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { drive } from '../support/boards.ts';
import { anyRecipe, gameFrom } from '../support/random-game.ts';

const PLAY = {
  tick: (environment) => [0, 1, 2].forEach(() => environment.tick()),
  act: (environment) => environment.act(),
  command: (environment, n) => environment.perform(`do ${n % 3}`),
  another: (environment, n) => environment.perform(`do ${(n + 1) % 3}`),
  draw: (environment, n) => environment.setCell(n, 5, true),
  restart: (environment, n) => (n % 4 ? environment.reset() : environment.deal({ width: 49 + (n % 3) })),
};

/** Each leaves the state as it was, and may return another environment that has it. */
const DETOURS = {
  none() {},
  refused(environment, n) {
    expect(() => environment.perform(`try ${n % 3}`)).toThrow(IllegalMove);
  },
  undo(environment, n) {
    const { driver, runner } = drive(environment, { paused: true });
    runner.change('edit', () =>
      [PLAY.command, PLAY.tick, n % 2 ? PLAY.act : PLAY.restart].forEach((play) => play(environment, n)),
    );
    expect(driver.undo()).toBe(true);
  },
  scratch: (environment, n) => PLAY.command(environment.scratch(), n),
  becomeScratch: (environment) => environment.scratch(),
  reload(environment, n) {
    const save = environment.save();
    for (const play of [PLAY.command, PLAY.tick]) play(environment, n);
    environment.load(save);
  },
  loadAfresh(environment, n, plugin) {
    const fresh = new Environment({ seed: n, plugins: [plugin] });
    fresh.load(environment.save());
    return fresh;
  },
  look({ world }, n) {
    entityAt(world, 40 * n, -90);
    countNeighbors(world);
  },
};

const anyStep = fc.record({
  play: fc.constantFrom(...Object.keys(PLAY), 'tick', 'command'),
  detour: fc.constantFrom(...Object.keys(DETOURS)),
  n: fc.nat(20),
});

it('twins never differ, in any game, through refused moves, undo, scratch copies and loads', () => {
  const property = fc.property(
    anyRecipe,
    fc.array(anyStep, { minLength: 12, maxLength: 12 }),
    (recipe, steps) => {
      const plugin = gameFrom(recipe);
      const straight = new Environment({ seed: 1, plugins: [plugin] });
      let twin = new Environment({ seed: 1, plugins: [plugin] });
      for (const { play, detour, n } of steps) {
        // A scratch copy has no start.
        if (detour !== 'becomeScratch' || JSON.parse(twin.save()).start === null)
          twin = DETOURS[detour](twin, n, plugin) ?? twin;
        expect(twin.save()).toBe(straight.save());
        for (const each of [straight, twin]) PLAY[play](each, n);
        expect(twin.save()).toBe(straight.save());
      }
    },
  );
  check(property, 60);
});

it('a view that goes by its observers alone always has the entities that there are', () => {
  const property = fc.property(
    anyRecipe,
    fc.array(anyStep, { minLength: 8, maxLength: 8 }),
    (recipe, steps) => {
      const plugin = gameFrom(recipe);
      const environment = new Environment({ seed: 1, plugins: [plugin] });
      const { world, Foe } = environment.get(plugin);
      const shown = new Set(query(world, [Foe]));
      observe(world, onAdd(Foe), (foe) => expect(shown.size + 1).toBe(shown.add(foe).size));
      observe(world, onRemove(Foe), (foe) => expect(shown.delete(foe)).toBe(true));
      for (const { play, detour, n } of steps) {
        // An odd number keeps the board's size, and so its world.
        DETOURS[detour](environment, n | 1, plugin);
        PLAY[play](environment, n | 1);
        expect(shown).toEqual(new Set(query(world, [Foe])));
      }
    },
  );
  check(property, 15);
});
