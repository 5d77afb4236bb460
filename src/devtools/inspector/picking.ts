import type { World } from '../../ecs/world.ts';
import type { Point } from '../../life/cells/cell-set.ts';
import type { Selection } from './nodes.ts';

/** Where something is, with whole numbers at the centers of cells. An actor that is gone is nowhere. */
export function placeOf(world: World, selection: Selection): Point | undefined {
  if (!('actor' in selection)) return selection;
  const { actor } = selection;
  if (!world.actors.has(actor)) return undefined;
  const smooth = [...world.declared.values()].find(({ places, has }) => places && has[actor]);
  const { x, y } = smooth?.places ?? world.components.Position;
  return { x: x[actor], y: y[actor] };
}

/** What a click selects: the nearest actor within reach, or else the cell. The next click there takes the next of those. */
export function pick(world: World, at: Point, reach: number, current?: Selection): Selection | undefined {
  const actors = world.entities
    .with(world.components.Actor)
    .map((actor) => {
      const { x, y } = placeOf(world, { actor }) as Point;
      return { actor, distance: Math.hypot(x - at.x, y - at.y) };
    })
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance);
  const cell = { x: Math.floor(at.x + 0.5), y: Math.floor(at.y + 0.5) };
  const all = [
    ...actors.map(({ actor }) => ({ actor })),
    ...(world.grid.contains(cell.x, cell.y) ? [cell] : []),
  ];
  const index = all.findIndex((each) => JSON.stringify(each) === JSON.stringify(current));
  return all[(index + 1) % all.length];
}
