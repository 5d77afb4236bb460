import { addComponent, observe, onAdd, onRemove, query, removeEntity } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { IllegalMove, spawn } from '../../src/index.ts';
import { drive } from '../support/boards.ts';
import { playing } from '../support/exact.ts';

function arena(game) {
  const Foe = game.addActor('foe', { fields: { hp: Uint8Array } });
  const Coin = game.addActor('coin');
  const state = game.addResource('state', { score: 0 });
  game.addSystem('reset', (world) => [1, 2, 3].forEach((i) => (Foe.hp[spawn(world, Foe, i, 0)] = 10 * i)));
  observe(game.world, onRemove(Foe), () => state.score++);
  return { Foe, Coin, state };
}
const kill = (_, world) => removeEntity(world, 1);

describe('an observer that setup made', () => {
  it('scores one point for one kill, through a refused move, a load, an undo and a scratch copy', () => {
    const { environment, plugin, api, move, refuse, loaded } = playing(arena);
    const { driver, runner } = drive(environment, { paused: true });
    const whole = environment.save();
    move(kill);
    const save = environment.save();
    refuse((_, world) => removeEntity(world, 2));
    for (const each of [whole, save]) environment.load(each);
    runner.change('deal', () => environment.deal());
    expect(api.state.score).toBe(0);
    driver.undo();
    expect([api, loaded().api, environment.scratch().get(plugin)].map(({ state }) => state.score)).toEqual([
      1, 1, 1,
    ]);
  });

  it('finds a new actor in its place, and in every query', () => {
    const found = [];
    const { move } = playing((game) => {
      const [Ship, { world }] = [game.addActor('ship', { smooth: true }), game];
      observe(world, onAdd(Ship), (ship) =>
        found.push([Ship.x[ship], ...query(world, [Ship, world.components.Position])]),
      );
      return Ship;
    });
    move((Ship, world) => [1.5, 2.5].forEach((x) => spawn(world, Ship, x, 0)));
    expect(found.join(' ')).toBe('1.5,1 2.5,1,2');
  });

  it('may refuse the move', () => {
    const { environment, api, move } = playing((game) => {
      const all = arena(game);
      observe(game.world, onRemove(all.Foe), () => {
        throw new IllegalMove('It is a friend.');
      });
      return all;
    });
    const before = environment.save();
    expect(() => move(kill)).toThrow('It is a friend.');
    expect([environment.save(), query(environment.world, [api.Foe])]).toEqual([before, [1, 2, 3]]);
  });
});

describe('an observer that a view made', () => {
  function watched() {
    const game = playing(arena);
    const [{ world }, { Foe }, heard] = [game.environment, game.api, []];
    const say = (sign) => (foe) =>
      heard.push(`${sign}${foe} hp ${Foe.hp[foe]} at ${world.components.Position.x[foe]}`);
    observe(world, onAdd(Foe), say('+'));
    observe(world, onRemove(Foe), say('-'));
    return { ...game, news: () => heard.splice(0) };
  }

  it('hears of a move once it is whole, with the data in place', () => {
    const { move, news } = watched();
    move(({ Foe }, world) => {
      Foe.hp[spawn(world, Foe, 8, 0)] = 80;
      Foe.hp[1] = 1;
      removeEntity(world, 1);
      removeEntity(world, spawn(world, Foe, 9, 0));
    });
    expect(news()).toEqual(['-1 hp 1 at 1', '+4 hp 80 at 8']);
  });

  it('hears nothing of a refused move, or of a load of the same state', () => {
    const { environment, refuse, news } = watched();
    refuse(({ Foe }, world) => (removeEntity(world, 1), spawn(world, Foe, 0, 0)));
    environment.load(environment.save());
    expect(news()).toEqual([]);
  });

  it('hears just the differences of a load, even where another kind has taken an id', () => {
    const { environment, move, loaded, news } = watched();
    const [other, whole] = [loaded(), environment.save()];
    move(({ Foe }, world) => (Foe.hp[spawn(world, Foe, 4, 0)] = 40));
    other.move(({ Coin }, world) => (spawn(world, Coin, 17, 0), removeEntity(world, 2)));
    news();
    environment.load(other.environment.save());
    expect(news()).toEqual(['-2 hp 20 at 2', '-4 hp 40 at 4']);
    environment.load(whole);
    expect(news()).toEqual(['+2 hp 20 at 2']);
  });

  it('cannot change what is restored', () => {
    const { environment, api, move } = watched();
    const save = environment.save();
    move(kill);
    observe(
      environment.world,
      onAdd(api.Foe),
      () => (api.state.score++, spawn(environment.world, api.Coin, 0, 0)),
    );
    environment.load(save);
    expect(environment.save()).toBe(save);
  });

  it('uses up none of the game’s chance, and may add components of its own', () => {
    const [seen, unseen, Sprite] = [watched(), playing(arena), {}];
    const { world } = seen.environment;
    observe(world, onAdd(seen.api.Foe), (foe) => Math.random() < 1 && addComponent(world, foe, Sprite));
    for (const { move } of [seen, unseen]) move(({ Foe }, own) => spawn(own, Foe, 0, 0));
    expect([seen.environment.save(), query(world, [Sprite])]).toEqual([unseen.environment.save(), [4]]);
  });
});
