import { Environment, IllegalMove, spawn } from '../../src/index.ts';

/** A small game with a control of each kind, whose state hangs on its record. */
export const walker = {
  name: 'walker',
  board: { width: 8, height: 8, density: 0 },
  setup(game) {
    const { world, environment, pointer } = game;
    const Walker = game.addActor('walker', { smooth: true });
    const Mud = game.addCellComponent('mud', Uint8Array);
    const state = game.addResource('state', { jumps: 0, beaten: 0, aim: 0 });
    const best = game.addRecord('best', { jumps: 0 });
    const walk = game.addStick({ name: 'walk', label: 'Walk' });
    const [jump, fail, exit] = ['jump', 'fail', 'exit'].map((name) => game.addHeldKey({ name, label: name }));
    const command = (name, run) => game.addCommand({ name, label: name, run });
    const thud = game.addEffect(() => {});
    command('leap', () => state.jumps++);
    command('level', () => environment.deal({ width: 10 }));
    command('refuse', () => {
      throw new IllegalMove('No.');
    });
    game.addSystem('reset', () => spawn(world, Walker, 4, 4));
    game.addSystem('tick', () => {
      if (fail.down) throw new Error('It fails on purpose.');
      Walker.x[1] += walk.x / 10;
      Walker.y[1] += walk.y / 10;
      state.aim += pointer.x - pointer.y + Number(pointer.down) + 2 * Number(pointer.secondary);
      if (jump.pressed) {
        state.jumps++;
        thud();
      }
      if (state.jumps > best.jumps) [best.jumps, state.beaten] = [state.jumps, state.beaten + 1];
      if (exit.down) environment.deal({ width: 9 });
    });
    return { Walker, Mud, state, best };
  },
};

export function open(plugin = walker) {
  const environment = new Environment({ plugins: [plugin], seed: 1 });
  return { environment, ...environment.get(plugin) };
}

export function loaded(text, plugins = [walker]) {
  const environment = new Environment({ plugins, seed: 99 });
  environment.load(text);
  return environment;
}

export function tickTimes(environment, count) {
  for (let i = 0; i < count; i++) environment.tick();
  return environment;
}
