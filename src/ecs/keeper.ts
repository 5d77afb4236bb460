// What becomes of each call that a game makes to bitecs. Whatever could not be saved is refused at that call.
import { Wildcard } from 'bitecs';
import { takeActorId } from './actors.ts';
import { pairOf, type Keeper, type Pair } from './bitecs.ts';
import type { Declared } from './components.ts';
import { isGameRunning } from './game-code.ts';
import { isWildcardPair } from './relations.ts';
import { startAtCell } from './smooth.ts';
import { FIRST_TILE } from './storage/ids.ts';
import { rangesInOrder } from './storage/tiles.ts';
import type { World } from './world.ts';

export function createKeeper(world: World): Keeper {
  const { Actor, Position } = world.components;
  const freePlainIds: number[] = [];
  let nextPlainId = world.firstPlain;
  return {
    begin: () =>
      isGameRunning()
        ? { id: takeActorId(world), components: [Actor, Position] }
        : { id: freePlainIds.pop() ?? nextPlainId++, components: [] },
    checkChange: (id, component, has) => checkChange(world, id, component, has),
    checkRemoval(id) {
      if (id >= FIRST_TILE && id < world.firstPlain)
        throw new Error('A cell cannot be removed from the board. To empty it, set Occupied[cell] to 0.');
      // bitecs finds whatever is related to an entity by its wildcard pairs.
      world.relations.tidy();
      return world.relations.involves(id);
    },
    changed(id, component, has) {
      const declared = world.declared.get(component);
      if (has && declared?.places) startAtCell(world, declared.places, id);
      if (declared) declared.has[id] = Number(has);
      else if (component === Actor) world.actors.put(id, id + 1, has);
      else world.relations.changed(id, component, has);
    },
    removed(id) {
      if (id >= world.firstPlain) freePlainIds.push(id);
    },
    observe: (query, ofAdding, observer) => world.observers.add(query, ofAdding, observer),
    tell: (id, queries) => world.observers.tell(id, queries),
    ranges: () => rangesInOrder(world),
    rank: (component) => rankOf(world, component),
  };
}

/** Throws unless an entity may gain a component, or lose it. A plain entity is its program's own affair. */
function checkChange(world: World, id: number, component: object, has: boolean): void {
  if (id >= world.firstPlain) return;
  const pair = pairOf(component);
  const declared = world.declared.get(component);
  if (declared) checkDeclared(world, id, declared, has);
  else if (!pair) checkUndeclared(world, component, has);
  else if (has && !isWildcardPair(pair)) checkPair(world, id < FIRST_TILE, pair);
}

function checkDeclared(world: World, id: number, { name, cells, places }: Declared, has: boolean): void {
  if (id >= FIRST_TILE && (cells !== 'some' || id < world.firstCell))
    throw new Error(
      cells === 'all'
        ? 'Every cell has a cell component. For one that comes and goes, use game.addComponent.'
        : `"${name}" is for actors. For a component that cells can have, use game.addComponent.`,
    );
  const other = has && places && [...world.declared.values()].find((each) => each.places && each.has[id]);
  if (other)
    throw new Error(
      `An actor cannot be both "${other.name}" and "${name}", since each is smooth and has its own x and y. Remove the first, or declare the second with game.addComponent.`,
    );
}

function checkUndeclared({ components }: World, component: object, has: boolean): void {
  const [builtIn] = Object.entries(components).find(([, own]) => own === component) ?? [];
  if (builtIn !== undefined) {
    const actors = builtIn === 'Position' ? 'so does every actor' : 'no actor does';
    throw new Error(
      `${builtIn} cannot be added or removed: every cell has it, and ${actors}. Write to its values.`,
    );
  }
  if (has && isGameRunning())
    throw new Error('This component would not be saved. Declare it in setup, with game.addComponent.');
}

function checkPair({ relations, entities }: World, isActor: boolean, { relation, target }: Pair): void {
  const name = relations.declared.get(relation);
  if (name === undefined) {
    if (isGameRunning())
      throw new Error('This relation would not be saved. Declare it in setup, with game.addRelation.');
  } else if (!isActor || typeof target !== 'number' || target >= FIRST_TILE || !entities.has(target))
    throw new Error(`The relation "${name}" can only be between two actors that exist.`);
}

/** The engine's components come first, then those that were declared, then pairs by relation, then wildcards by target. */
function rankOf({ components, declared, relations }: World, component: object): number {
  const pair = pairOf(component);
  if (!pair)
    return [...Object.values(components), ...declared.keys(), component].indexOf(component) - 2 ** 20;
  const place = (relation: unknown): number => [...relations.declared.keys(), relation].indexOf(relation);
  const { relation, target } = pair;
  if (relation !== Wildcard) return place(relation) + (target === Wildcard ? 0.5 : 0);
  return 2 ** 20 + (typeof target === 'number' ? target : -1 - place(target));
}
