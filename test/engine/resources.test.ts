import { describe, expect, it } from 'vitest';
import { entityAt, Environment, spawn } from '../../src/index.ts';
import { drive } from '../support/boards.ts';

const withPlugin = (plugin) => new Environment({ width: 3, height: 3, plugins: [plugin] });

describe.each(['constructor', '__proto__', 'prototype', 'toString'])('what is called %s', (name) => {
  const plugin = {
    name: 'odd',
    setup: (game) => ({
      resource: game.addResource(name, { [name]: 1, inner: { [name]: 1 } }),
      Mark: game.addCellComponent(name, Uint8Array),
      Kind: game.addActor(name, { fields: { [name]: Uint8Array } }),
    }),
  };
  function read(environment) {
    const { resource, Mark, Kind } = environment.get(plugin);
    return [resource[name], resource.inner[name], Mark[entityAt(environment.world, 1, 1)], Kind[name][1]];
  }

  it('comes back whole from a save and from an undo', () => {
    const [environment, loaded] = [withPlugin(plugin), withPlugin(plugin)];
    const { resource, Mark, Kind } = environment.get(plugin);
    resource[name] = 2;
    resource.inner[name] = 3;
    Mark[entityAt(environment.world, 1, 1)] = 4;
    Kind[name][spawn(environment.world, Kind, 0, 0)] = 5;
    loaded.load(environment.save());
    const { driver, runner } = drive(environment);
    runner.change('deal', () => environment.deal());
    driver.undo();
    expect([read(loaded), read(environment)]).toEqual([
      [2, 3, 4, 5],
      [2, 3, 4, 5],
    ]);
  });
});

function cycle() {
  const value = { inner: [] };
  value.inner.push(value);
  return value;
}

describe.each([
  ['[undefined]', () => [undefined], /an array with undefined/],
  ['a gap', () => Array(2), /a gap/],
  ['an array with a field', () => Object.assign([1], { best: 2 }), /an array with named fields/],
  ['a cycle', cycle, /holds itself/],
  ['a very long chain', () => Array.from({ length: 20_000 }).reduce((next) => ({ next }), null), /1000 deep/],
  ['a Date', () => new Date(), /a Date/],
])('%s is refused with the plugin’s name', (_, make, problem) => {
  const message = new RegExp(`"odd" put .*${problem.source}.*"state"`);
  const plugin = {
    name: 'odd',
    setup(game) {
      const state = game.addResource('state', { value: 0 });
      game.addCommand({ name: 'put', label: 'Put', run: () => (state.value = make()) });
      return state;
    },
  };

  it('as a first value', () => {
    const setup = (game) => game.addResource('state', { value: make() });
    expect(() => withPlugin({ name: 'odd', setup })).toThrow(message);
  });

  it('in a move, which is taken back', () => {
    const environment = withPlugin(plugin);
    expect(() => environment.perform('put')).toThrow(message);
    expect(environment.get(plugin)).toEqual({ value: 0 });
  });

  it('in a save, when a program put it there', () => {
    const environment = withPlugin(plugin);
    environment.get(plugin).value = make();
    expect(() => environment.save()).toThrow(message);
  });
});

it('one object in two places is no cycle', () => {
  const point = { x: 1 };
  const plugin = { name: 'twice', setup: (game) => game.addResource('state', { path: [point, point] }) };
  expect(withPlugin(plugin).get(plugin)).toEqual({ path: [{ x: 1 }, { x: 1 }] });
});
