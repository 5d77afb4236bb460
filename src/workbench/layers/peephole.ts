// Close up, a vast board is drawn from a small board of entities, which holds just the cells in view.
import { countNeighbors } from '../../ecs/systems/count-neighbors.ts';
import type { Simulation } from '../../engine/state/simulation.ts';
import type { Bounds, Point } from '../../life/cells/cell-set.ts';
import { widened } from '../../view/boxes.ts';
import type { Frame } from '../../view/frame.ts';

/** The small board's origin moves in steps of this. Each step gives every creature new coordinates, as if just born. */
const STRIDE = 2 ** 20;

/** A small board, and where on the vast one its (0, 0) is. */
interface Peephole {
  readonly small: Simulation;
  readonly origin: Point;
}

// The view and the pointed cell each have a peephole, so that neither makes the other's be built again.
const forView = new WeakMap<Simulation, Peephole & { readonly key: string }>();
const forOneCell = new WeakMap<Simulation, Peephole & { readonly key: string }>();

/** The cells of an area, with all their neighbors. A board that is not vast is its own peephole. */
export function peepholeOn(simulation: Simulation, area: Bounds): Peephole {
  const { board } = simulation;
  if (board.hasEntities) return { small: simulation, origin: { x: 0, y: 0 } };
  const kept = area.width * area.height === 1 ? forOneCell : forView;
  const key = JSON.stringify([simulation.revision, area]);
  const last = kept.get(simulation);
  if (last?.key === key) return last;

  const origin = { x: Math.round(area.x / STRIDE) * STRIDE, y: Math.round(area.y / STRIDE) * STRIDE };
  const wider = widened(area, 1);
  const cells = board.cells.clip(wider).rows(origin);
  const state = { ...simulation.snapshot(), start: null, cells };
  const small = last?.small ?? simulation.copy(state);
  small.restore(state);
  countNeighbors(small.world);
  kept.set(simulation, { small, origin, key });
  return { small, origin };
}

/** The same picture, of a board that has entities for all that is in view. */
export function closeUp(frame: Frame): Frame {
  const { simulation, camera, marks } = frame;
  if (simulation.board.hasEntities) return frame;
  const { small, origin } = peepholeOn(simulation, camera.visible(simulation.world));
  const moved = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: place.x - origin.x,
    y: place.y - origin.y,
  });
  const { lens, pointed, cursor, selection, found, ghost } = marks;
  return {
    ...frame,
    simulation: small,
    camera: Object.assign(camera.copy(), { center: moved(camera.center) }),
    marks: {
      lens,
      pointed: pointed && moved(pointed),
      cursor: cursor && moved(cursor),
      selection: selection && moved(selection),
      found: found?.map(moved),
      ghost: ghost && { ...ghost, at: moved(ghost.at) },
    },
  };
}
