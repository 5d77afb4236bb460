// `src/ecs/bitecs.ts` counts on how bitecs works inside. These fail if that changes.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as ecs from 'bitecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasStore, pairOf } from '../../src/ecs/bitecs.ts';
import { IdSet } from '../../src/ecs/storage/id-set.ts';
import { Environment } from '../../src/index.ts';
import { check } from '../support/arbitraries.ts';
import { playing } from '../support/exact.ts';

const { addComponent, addEntity, query, removeComponent, removeEntity, Not, Or } = ecs;

it('the peer dependency allows only the version that these tests run on', () => {
  const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  expect(manifestOf('.').peerDependencies.bitecs).toBe(manifestOf('node_modules/bitecs').version);
});

describe('bare bitecs uses its books in this order:', () => {
  /** A world with one entity and one query, which logs each member of those books that is used. */
  function spied() {
    const [world, Tag, log] = [ecs.createWorld(), {}, []];
    const [entity, context] = [addEntity(world), world[ecs.$internal]];
    query(world, [Tag]);
    const spy = (name, book) =>
      new Proxy(book, {
        get(_, key) {
          log.push(`${name}.${key.description ?? key}`);
          const member = book[key];
          if (name === 'entityComponents' && key === 'get') return (id) => spy('own', book.get(id));
          return typeof member === 'function' ? member.bind(book) : member;
        },
      });
    for (const name of ['entityComponents', 'entitiesWithRelations', 'queries', 'entityIndex'])
      context[name] = spy(name, context[name]);
    const during = (call, pattern = /^(?!entityIndex)/) => (
      log.splice(0),
      call(),
      log.filter((each) => pattern.test(each))
    );
    return { world, Tag, entity, during };
  }

  it('addEntity takes the id after maxId, and then sets its components', () => {
    const { world, during } = spied();
    expect(during(() => addEntity(world), /maxId|^entityComp/)).toEqual([
      'entityIndex.maxId',
      'entityComponents.set',
    ]);
  });

  it('addComponent and removeComponent each tell the entity’s own set once', () => {
    const { world, Tag, entity, during } = spied();
    expect(during(() => addComponent(world, entity, Tag))).toEqual(['entityComponents.get', 'own.add']);
    expect(during(() => removeComponent(world, entity, Tag))).toEqual(['entityComponents.get', 'own.delete']);
  });

  it('removeEntity asks of relations first, and then goes through the queries', () => {
    const { world, entity, during } = spied();
    expect(during(() => removeEntity(world, entity))).toEqual([
      'entitiesWithRelations.has',
      'queries.Symbol.iterator',
      'entityComponents.delete',
    ]);
  });

  it('a new query is added just before it reads how many entities there are', () => {
    const { world, during } = spied();
    expect(during(() => query(world, [{}]), /./).slice(0, 2)).toEqual([
      'queries.add',
      'entityIndex.aliveCount',
    ]);
  });
});

it('a pair names its relation and its target, and a relation its store', () => {
  const [plain, stored] = [ecs.createRelation(), ecs.createRelation(ecs.withStore(() => ({})))];
  expect([plain(7), plain('*'), {}].map(pairOf)).toEqual([
    { relation: plain, target: 7 },
    { relation: plain, target: ecs.Wildcard },
    undefined,
  ]);
  expect([plain, stored].map(hasStore)).toEqual([false, true]);
});

it('a world of ours answers as a bare one does, with more components than one mask holds', () => {
  const call = fc.tuple(
    fc.constantFrom('add', 'give', 'give', 'give', 'take', 'remove', 'relate', 'ask'),
    fc.nat(9),
    fc.nat(5),
    fc.nat(5),
  );
  const property = fc.property(fc.array(call, { minLength: 40, maxLength: 60 }), (calls) => {
    const [ours, bare] = [new Environment(1).world, ecs.createWorld()].map((world) => {
      const all = Array.from({ length: 70 }, () => ({}));
      ecs.registerComponents(world, all);
      const [Own, ...tags] = [0, 1, 2, 33, 34, 65, 66].map((i) => all[i]);
      const ChildOf = ecs.createRelation(ecs.withAutoRemoveSubject, ecs.makeExclusive);
      const [names, log] = [new Map(), []];
      const named = (ids) => Array.from(ids, (id) => names.get(id)).sort((a, b) => a - b);
      ecs.observe(world, ecs.onAdd(tags[0], Not(tags[3])), (id) => log.push(`+${names.get(id)}`));
      calls.forEach(([kind, which, a, b], step) => {
        const living = Array.from(query(world, [Own])).sort((x, y) => names.get(x) - names.get(y));
        const id = living[which % living.length];
        if (kind === 'add' || id === undefined) names.set(addEntity(world, Own), step);
        else if (kind === 'give') addComponent(world, id, tags[a]);
        else if (kind === 'take') removeComponent(world, id, tags[a]);
        else if (kind === 'remove') removeEntity(world, id);
        else if (kind === 'relate' && living.indexOf(id) > a) addComponent(world, id, ChildOf(living[a]));
        else if (kind === 'ask') {
          for (const terms of [
            [tags[a], tags[b]],
            [Own, Not(tags[a])],
            [Or(tags[a], tags[b])],
            [ChildOf(id)],
          ])
            log.push(named(query(world, terms, ...(which % 2 ? [ecs.asBuffer] : []))));
          log.push(named(ecs.getRelationTargets(world, id, ChildOf)));
          log.push(
            tags.map((tag) => [
              ecs.hasComponent(world, id, tag),
              ecs.getEntityComponents(world, id).includes(tag),
            ]),
          );
        }
      });
      return [log, named(query(world, [Own]))];
    });
    expect(ours).toEqual(bare);
  });
  check(property);
});

it('a cell that was added in bulk is an entity like any other', () => {
  const { world } = new Environment(3);
  const { Position, Occupied, Neighbors, Next } = world.components;
  const cell = query(world, [Occupied])[4];
  expect([ecs.entityExists(world, cell), ecs.hasComponent(world, cell, Next), Position.x[cell]]).toEqual([
    true,
    true,
    1,
  ]);
  expect(
    ecs.getEntityComponents(world, cell).map((each) => [Position, Occupied, Neighbors, Next].indexOf(each)),
  ).toEqual([0, 1, 2, 3]);
  expect([0, 1, cell + 5].filter((id) => ecs.entityExists(world, id))).toEqual([]);
});

it('a set of ids holds what a Set does', () => {
  const change = fc.tuple(fc.nat(300), fc.nat(70), fc.boolean());
  const property = fc.property(fc.array(change), (changes) => {
    const [ids, plain] = [new IdSet(), new Set()];
    for (const [from, count, isIn] of changes) {
      ids.put(from, from + count, isIn);
      for (let id = from; id < from + count; id++) plain[isIn ? 'add' : 'delete'](id);
    }
    const sorted = [...plain].sort((a, b) => a - b);
    expect([ids.list(), ids.list(ids.ranges())]).toEqual([sorted, sorted]);
    expect(ids.ranges()).toHaveLength(sorted.filter((id) => !plain.has(id - 1)).length);
  });
  check(property);
});

it('a world that has used a relation with a callback can be collected', async () => {
  function play() {
    const { environment, move } = playing((game) =>
      game.addRelation('likes', ecs.createRelation(ecs.withOnTargetRemoved(() => game.end('Alone')))),
    );
    move((Likes, world) => addComponent(world, addEntity(world), Likes(addEntity(world))));
    return new WeakRef(environment.world);
  }
  const world = play();
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  await expect.poll(() => (collect(), world.deref() === undefined)).toBe(true);
});
