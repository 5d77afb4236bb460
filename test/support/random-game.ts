// Games that are made up at random, out of every declaration of state and every call of bitecs's.
import * as ecs from 'bitecs';
import fc from 'fast-check';
import {
  cellsInOrder,
  countNeighbors,
  entityAt,
  IllegalMove,
  setNext,
  setOccupied,
  spawn,
} from '../../src/index.ts';

const { addComponent, addEntity, query, removeComponent, removeEntity, Not, Or, Wildcard } = ecs;

function declare(game) {
  const { world } = game;
  const { Position, Occupied } = world.components;
  const state = game.addResource('state', {
    seen: 0,
    team: [{ score: 0 }, { score: 1 }],
    bag: {},
    list: [],
    ids: [],
  });
  const all = {
    Foe: game.addActor('foe', { fields: { hp: Int16Array } }),
    Ship: game.addActor('ship', { smooth: true, fields: { dx: Float32Array } }),
    Shot: game.addActor('shot', { smooth: true }),
    Frozen: game.addComponent('frozen'),
    Health: game.addComponent('health', { hp: Uint8Array, drift: Float64Array }),
    Scent: game.addCellComponent('scent', Float32Array),
  };
  const relations = [
    game.addRelation('child-of', ecs.createRelation(ecs.withAutoRemoveSubject)),
    game.addRelation('likes', ecs.createRelation(ecs.withOnTargetRemoved((_, subject) => see(subject)))),
    game.addRelation('targets', ecs.createRelation(ecs.makeExclusive)),
  ];
  const below = (count) => Math.floor(Math.random() * count);
  const pick = (list) => list[below(list.length)];
  /** Whatever is seen becomes part of the state. A cell is known by its place, since its id may differ. */
  function see(...values) {
    for (const letter of String(values.map((value) => (Object.is(value, -0) ? '-0' : value))))
      state.seen = (Math.imul(state.seen, 31) + letter.charCodeAt(0)) | 0;
  }
  const isCell = (id) => ecs.hasComponent(world, id, Occupied);
  const nameOf = (id) => (isCell(id) ? `${Position.x[id]} ${Position.y[id]}` : id);
  const place = () => [below(world.width), below(world.height)];
  const cell = () => entityAt(world, ...place());
  const actor = () => pick(query(world, [Position, Not(Occupied)])) ?? addEntity(world);
  const [first, second] = state.team;
  const helpers = {
    game,
    world,
    state,
    relations,
    below,
    pick,
    see,
    nameOf,
    place,
    cell,
    actor,
    first,
    second,
  };
  return {
    ...all,
    ...world.components,
    ...helpers,
    components: Object.values(all),
    columns: [all.Foe.hp, all.Ship.dx, all.Health.hp, all.Health.drift, all.Scent, Position.x],
    entity: () => (below(3) ? actor() : cell()),
    chosen: game.addSetting('chosen', { level: { number: 0 }, kept: null }),
    best: game.addRecord('best', { list: [] }),
    total: game.derive(() => state.list.length + Math.random(), { key: () => state.list }),
  };
}

/** What a game may do, given what it declared. */
const DEEDS = {
  spawn: (g) => g.state.ids.push(spawn(g.world, g.pick([g.Foe, g.Ship, g.Shot]), ...g.place())),
  addEntity: (g) => g.state.ids.push(addEntity(g.world, g.pick(g.components))),
  remove: (g) => removeEntity(g.world, g.entity()),
  add: (g) => addComponent(g.world, g.entity(), g.pick([...g.components, g.Occupied, {}])),
  takeAway: (g) => removeComponent(g.world, g.entity(), g.pick([...g.components, g.Position])),
  relate: (g) => addComponent(g.world, g.actor(), g.pick(g.relations)(g.below(8) ? g.actor() : g.cell())),
  part(g) {
    const [actor, relation] = [g.actor(), g.pick(g.relations)];
    const target = g.pick(ecs.getRelationTargets(g.world, actor, relation));
    if (target) removeComponent(g.world, actor, relation(target));
  },
  write: (g) => (g.pick(g.columns.slice(0, -1))[g.entity()] = g.pick([-0, 0, 1, 7, -2.5, NaN])),
  writeByOldId: (g) => (g.pick(g.columns)[g.pick(g.state.ids) ?? 0] += 3),
  readByOldId: (g) => g.see(...g.columns.map((column) => column[g.pick(g.state.ids) ?? 0])),
  fly(g) {
    for (const ship of query(g.world, [g.Ship])) g.Ship.x[ship] += Math.sin(g.Ship.y[ship]-- * Math.random());
  },
  cull(g) {
    for (const foe of query(g.world, [g.Foe])) {
      if (g.below(3) === 0) removeEntity(g.world, foe);
      g.see(foe, query(g.world, [g.Foe]).length);
    }
  },
  sow(g) {
    const [x, y] = g.place();
    const column = g.world.phase === 'resolve' ? g.Next : g.Occupied;
    for (let i = 0; i < 4 && g.world.phase !== 'judge'; i++)
      column[entityAt(g.world, x + (i % 3), y + (i >> 1)) ?? g.cell()] = Number(g.below(5) > 0);
  },
  set: (g) => (g.world.phase === 'resolve' ? setNext : setOccupied)(g.world, g.cell(), g.below(2) === 0),
  scribble: (g) => (g.Neighbors[g.cell()] = 3),
  count: (g) => (countNeighbors(g.world), g.see(g.world.population)),
  readCells(g) {
    const cells = cellsInOrder(g.world);
    g.see(
      ...[g.Neighbors, g.Next].map((column) => cells.reduce((sum, cell, i) => sum + i * column[cell], 0)),
    );
  },
  query(g) {
    const term = () => g.pick([...g.components, g.pick(g.relations)(g.pick(['*', g.actor()]))]);
    const wildcard = Wildcard(g.pick([g.actor(), ...g.relations]));
    const terms = g.pick([[term()], [term(), Not(term())], [Or(term(), term())], [wildcard], [g.Position]]);
    const found = query(g.world, terms);
    g.see(found.length, ...[0, 1, 2, 3].map(() => g.nameOf(g.pick(found))));
    if (g.below(2)) found.reverse();
  },
  hierarchy(g) {
    const relation = g.pick(g.relations);
    g.see(...query(g.world, [g.Position, Not(g.Occupied), ecs.Hierarchy(relation)]));
    g.see(...query(g.world, [ecs.Hierarchy(relation, 1)]));
  },
  inspect(g) {
    const actor = g.actor();
    const known = [...g.components, ...g.relations.map((relation) => relation('*')), Wildcard(g.actor())];
    g.see(...ecs.getEntityComponents(g.world, actor).map((component) => known.indexOf(component)));
    g.see(...g.relations.flatMap((relation) => ecs.getRelationTargets(g.world, actor, relation)));
  },
  score: (g) => g.see(g.pick([g.first, g.second, ...g.state.team]).score++),
  isHeld: (g) =>
    g.see(g.state.team.indexOf(g.first), g.state.bag.a === g.state.team[0], ...Object.keys(g.state.bag)),
  swap: (g) => g.state.team.reverse(),
  share: (g) =>
    (g.state.bag[g.pick(['a', 'b', '~/'])] = g.pick([...g.state.team, ...g.state.list, -0, undefined])),
  drop: (g) => delete g.pick([g.state.bag, g.chosen.level])[g.pick(['a', 'b', 'number'])],
  push: (g) => g.state.list.push({ score: g.below(9) }),
  filter: (g) => (g.state.list = g.state.list.filter(({ score }) => score % 2)),
  bump: (g) => g.state.list.forEach((item) => item.score++),
  keep: (g) => (g.chosen.kept = g.pick([g.state.list, g.first, null])),
  borrow: (g) => (g.state.bag.b = g.chosen.level),
  record: (g) => (g.best.list = g.state.list),
  derive: (g) => g.see(g.total()),
  speed: (g) => g.game.setSpeed(g.pick([20, 60, 90])),
  foresee(g) {
    const copy = g.game.environment.scratch();
    addEntity(copy.world);
    g.see(copy.population, query(copy.world, [copy.world.components.Position]).length);
  },
};

const deeds = fc.array(fc.constantFrom(...Object.keys(DEEDS)), { maxLength: 10, size: 'max' });
const PHASES = ['reset', 'tick', 'before', 'resolve', 'after', 'judge'];

export const anyRecipe = fc.record({
  board: fc.constantFrom({ edges: 'dead' }, { edges: 'wrap' }, { edges: 'none' }, { rule: 'B3/S23/3' }),
  hasOwnRule: fc.boolean(),
  systems: fc.tuple(...PHASES.map(() => deeds)),
  commands: fc.tuple(deeds, deeds, deeds),
  onAdd: fc.subarray(['score', 'push', 'inspect', 'query', 'write'], { maxLength: 2 }),
  onRemove: fc.subarray(['score', 'filter', 'query', 'readByOldId'], { maxLength: 2 }),
});

/** Each command "do N" has a twin "try N", which does the same and is then refused. */
export function gameFrom({ board, hasOwnRule, systems, commands, onAdd, onRemove }) {
  function setup(game) {
    const declared = declare(game);
    const doing = (names) => () => {
      for (const name of names) {
        // A call that is refused must leave a state that is exact too.
        try {
          DEEDS[name](declared);
        } catch (error) {
          if (error instanceof TypeError) throw error;
          declared.see(error.message.replace(/\d+/g, ''));
        }
      }
    };
    if (hasOwnRule)
      game.setRule({
        states: 3,
        next: (state) => (state === 0 ? 0 : Math.random() < 0.9 ? state : 3 - state),
      });
    game.setSpeed(30);
    PHASES.forEach((phase, i) => game.addSystem(phase, doing(systems[i])));
    commands.forEach((names, i) => {
      game.addCommand({ name: `do ${i}`, label: 'Do', run: doing(names) });
      const run = () => {
        doing(names)();
        game.environment.act();
        throw new IllegalMove('No.');
      };
      game.addCommand({ name: `try ${i}`, label: 'Try', run });
    });
    ecs.observe(game.world, ecs.onAdd(declared.Foe), doing(onAdd));
    ecs.observe(game.world, ecs.onRemove(Or(declared.Foe, declared.Frozen)), doing(onRemove));
    return declared;
  }
  return { name: 'random', board: { width: 50, height: 18, density: 0.02, ...board }, setup };
}
