import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { simulationOf } from '../../src/engine/environment.ts';
import { addFlourishes, checkGame, entityAt, Environment, spawn } from '../../src/index.ts';
import { BoardCamera } from '../../src/view/camera.ts';
import { Actors } from '../../src/view/layers/actors.ts';
import { styledLook } from '../../src/view/sprites/looks.ts';

const pluginOf = (setup, name = 'mine') => ({ name, board: { width: 6, height: 6, density: 1 }, setup });
const start = (...plugins) => new Environment({ plugins, seed: 1 });

it.each([
  [
    { colour: 1 },
    /"mine" failed in the look of "foe": A look does not take "colour".* sprite, shape, .*tint/,
  ],
  [[{}, { scal: 2 }], /does not take "scal"/],
  [{ shape: 'star' }, /shape of a look cannot be "star": it must be "circle" or "square"/],
  [{ tint: '#f00' }, /a color such as 0xff0000/],
  [{ offset: { dy: 1 } }, /as in \{ y: -1 \}/],
  [{ depth: NaN }, /depth of a look cannot be NaN/],
  ['red', /look cannot be "red"/],
])('the look %j is an error in development', (look, message) => {
  expect(() => start(pluginOf((game) => game.addActor('foe', { look })))).toThrow(message);
});

it('a bar of NaN, a gap in a list and a field with no value are no errors', () => {
  const look = [{ bar: NaN }, false, undefined, { tint: undefined, text: null, flip: 1 }];
  expect(() => start(pluginOf((game) => game.addActor('foe', { look })))).not.toThrow();
});

it('a misspelled field is ignored under Node in production', () => {
  const program = `import { Environment } from './dist/node/index.js';
    new Environment({ plugins: [{ name: 'mine', setup: (game) => game.addActor('foe', { look: { colour: 1 } }) }] });`;
  const run = (NODE_ENV) => () =>
    execFileSync(process.execPath, ['--input-type=module', '-e', program], {
      env: { NODE_ENV },
      stdio: 'pipe',
    });
  expect(run('production')).not.toThrow();
  expect(run(undefined)).toThrow('"colour"');
});

it.each(
  Object.entries({
    'a layer': (game, look) => game.addLayer('over', look),
    styleCreatures: (game, look) => game.styleCreatures(look),
    'the look of "foe"'(game, look) {
      const Foe = game.addActor('foe', { look });
      game.addSystem('reset', (world) => spawn(world, Foe, 0, 0));
    },
  }),
)('checkGame finds a misspelled field in %s', (where, declare) => {
  const plugin = pluginOf((game) => (game.setSpeed(0), declare(game, () => ({ tnit: 0 }))));
  expect(() => checkGame(plugin, { steps: 5 })).toThrow(`failed in ${where}: A look does not take "tnit"`);
});

it("a later plugin overrides the first of a creature's looks, and the others add up", () => {
  const environment = start(
    pluginOf((game) => game.styleCreatures(() => [{ shape: 'square', tint: 1 }, { text: 'a' }])),
    pluginOf((game) => game.styleCreatures(() => [{ sprite: 'b.png' }, { bar: 1 }]), 'other'),
  );
  const looks = styledLook(simulationOf(environment), entityAt(environment.world, 0, 0));
  expect(looks).toEqual([{ sprite: 'b.png', tint: 1 }, { text: 'a' }, { bar: 1 }]);
});

it("an actor's looks are where its smooth kind is, and are magnified together when zoomed out", () => {
  const environment = start(
    pluginOf((game) => {
      const Foe = game.addActor('foe', {
        smooth: true,
        look: [{}, { bar: 1, scale: 0.5, offset: { y: -1 } }],
      });
      game.addSystem('reset', (world) => spawn(world, Foe, 1.25, 2));
    }),
  );
  const frame = {
    simulation: simulationOf(environment),
    camera: Object.assign(new BoardCamera(), { scale: 3 }),
  };
  const [actors, put] = [new Actors(), []];
  actors.update(frame);
  actors.draw(frame, { put: (...given) => put.push(given) });
  expect(put).toMatchObject([[[{ scale: 4 }, { scale: 2, offset: { y: -4 } }], 1.25, 2]]);
});

it('without a page, flourishes change neither the state nor its chance', () => {
  const saveOf = (isPlain) => {
    const environment = start(
      pluginOf((game) => {
        const fx = isPlain ? undefined : addFlourishes(game);
        game.addSystem('tick', () => [
          fx?.text(0, 0, 1),
          fx?.burst(0, 0, {}),
          fx?.shake(1),
          fx?.banner('Go'),
        ]);
      }),
    );
    environment.tick();
    return environment.save();
  };
  expect(saveOf(false)).toBe(saveOf(true));
});
